# The baseline of tools/bench/exe.py: an empty Tk window, pruned as Gobang is and of all that only Gobang needs.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))
from installer import contents

ONLY_FOR_THE_GAME = "socket _socket select email http xml pyexpat unicodedata ctypes _ctypes"
script = Path(workpath, "empty.py")
script.write_text(
    """
import tkinter
root = tkinter.Tk()
root.geometry("1000x730")
root["bg"] = "#123456"
root.bind("<Control-q>", lambda event: root.destroy())
root.mainloop()
"""
)
analysis = Analysis([str(script)], excludes=f"{contents.UNUSED_MODULES} {ONLY_FOR_THE_GAME}".split(), optimize=2)
parts = PYZ(analysis.pure), analysis.scripts, analysis.binaries, contents.pruned(analysis.datas)
EXE(*parts, name="Empty", console=False, upx=False)
