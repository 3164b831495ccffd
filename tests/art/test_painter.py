import struct
import zlib

from gobang.art.painter import Painter


def greys(picture):
    (length,) = struct.unpack(">I", picture[33:37])
    data, side = zlib.decompress(picture[41 : 41 + length]), picture[19]
    return [list(data[row + 1 : row + 1 + 4 * side : 4]) for row in range(0, len(data), 1 + 4 * side)]


def test_a_pixel_takes_the_share_of_it_that_is_covered():
    painter = Painter(2, "#000000")
    painter.box("#c8c8c8", 0, 0, 75, 50)
    assert greys(painter.png()) == [[200, 100], [0, 0]]


def test_a_circle_has_its_area():
    painter = Painter(40, "#000000")
    painter.oval("#ffffff", 50, 50, 100)
    assert round(sum(map(sum, greys(painter.png()))) / 255 / 20**2, 1) == 3.1
