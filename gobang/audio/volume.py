"""Converting a volume, as a slider shows it, to a gain, which multiplies the samples."""


def gain(volume: int) -> float:
    """Return the gain, from 0 to 1, for a volume from 0 to 100.

    The curve is a square. The ear hears ratios, so on a straight line the slider's upper half would do almost nothing.
    """
    share = min(max(volume, 0), 100) / 100
    return share**2
