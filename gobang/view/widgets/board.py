"""The board on a Canvas. It shows a Scene, and redraws only the points that changed."""

from __future__ import annotations

import tkinter as tk
from itertools import product
from typing import Callable, NamedTuple

from gobang.art import stones, wood
from gobang.art.scene import Layout, Scene
from gobang.art.theme import RED, contrast, mix
from gobang.model.board import Colour, Point
from gobang.view.input_filter import Clickable
from gobang.view.style import Style

_LAST_ON_BLACK = "#ff6a5c"


class _Look(NamedTuple):
    """All that is drawn on one point."""

    colour: Colour | None
    number: int
    last: bool
    five: bool
    preset: bool
    forbidden: bool
    marked: bool
    label: str
    cursor: bool


def _looks(scene: Scene) -> dict[Point, _Look]:
    points = [*scene.stones, *scene.forbidden, *scene.marked, *scene.labels, *filter(None, [scene.cursor])]
    return {
        point: _Look(
            scene.stones.get(point),
            scene.numbers.get(point, 0),
            point == scene.last,
            point in scene.five,
            point in scene.preset,
            point in scene.forbidden,
            point in scene.marked,
            scene.labels.get(point, "")[:4],
            point == scene.cursor,
        )
        for point in points
    }


class BoardCanvas(tk.Canvas, Clickable):
    """Draws a scene, and turns a press and a release on one point into a click."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        coordinates: bool = False,
        on_click: Callable[[Point], None] | None = None,
        side: int = 1,
        squares: bool = False,
    ) -> None:
        super().__init__(
            parent, background=parent.winfo_toplevel()["background"], highlightthickness=0, width=side, height=side
        )
        self.layout: Layout | None = None
        self._style = style
        self._coordinates = coordinates
        self._squares = squares
        self._on_click = on_click
        self._scene: Scene | None = None
        self._origin = (0, 0)
        self._drawn: dict[Point, tuple[_Look, list[int]]] = {}
        self._held: dict[str, tk.PhotoImage] = {}
        self._pointer: Point | None = None
        self._pressed: Point | None = None
        self._faint: tuple[Point, Colour] | None = None
        self.bind("<Configure>", lambda event: self._render())
        if on_click:
            self.bind("<Motion>", lambda event: self._hover(self.point_at(event.x, event.y)))
            self.bind("<Leave>", lambda event: self._hover(None))
            self.bind("<ButtonPress-1>", self._press)
            self.bind("<ButtonRelease-1>", self._release)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._render()

    def point_at(self, x: int, y: int) -> Point | None:
        return self.layout.point(x - self._origin[0], y - self._origin[1]) if self.layout else None

    def meaning(self, x: int, y: int) -> object:
        return (dict(self._scene.stones), self.layout, self.winfo_rooty()) if self._scene else None

    def pixel(self, point: Point) -> tuple[int, int]:
        assert self.layout
        x, y = self.layout.pixel(point)
        return x + self._origin[0], y + self._origin[1]

    def destroy(self) -> None:
        super().destroy()
        self._held.clear()  # Not left to the garbage collector, which may run on another thread than Tk's.

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        self._pressed = self.point_at(event.x, event.y)

    def _release(self, event: tk.Event[tk.Misc]) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed == self.point_at(event.x, event.y) and self._on_click:
            self._on_click(pressed)

    def _hover(self, point: Point | None) -> None:
        self._pointer = point
        scene, faint = self._scene, None
        point = (scene and scene.chosen) or point
        if scene and scene.to_place and point and point not in scene.stones and point not in scene.forbidden:
            faint = (point, scene.to_place)
        if faint != self._faint and self.layout:
            self._faint = faint
            self.delete("faint")
            if faint:
                picture = self._picture(stones.faint_stone, faint[1], self.layout.stone)
                self.create_image(*self.pixel(faint[0]), image=picture, tags="faint")

    def _render(self) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        if not self._scene or min(width, height) < 20:
            return
        edge = max(2, min(width, height) // 90) if self._coordinates or self._on_click else 0
        layout = Layout.fit(self._scene.size, min(width, height) - 3 * edge, self._coordinates, self._squares)
        origin = ((width - layout.side) // 2, (height - layout.side - edge) // 2)
        if layout != self.layout:
            self.layout, self._origin = layout, origin
            self._draw_board(layout, edge)
        elif origin != self._origin:
            self.move("all", origin[0] - self._origin[0], origin[1] - self._origin[1])
            self._origin = origin
        looks = _looks(self._scene)
        old = {point: look for point, (look, _) in self._drawn.items()}
        changed = [point for point in {**looks, **old} if looks.get(point) != old.get(point)]
        for point in reversed(changed):
            if point in self._drawn:
                self.delete(*self._drawn.pop(point)[1])
            if point in looks:
                self._drawn[point] = (looks[point], self._draw_point(self.layout, point, looks[point]))
            if 1 < len(changed) <= 4:  # Tk repaints one box round all changes: two small ones are quicker.
                self.update_idletasks()
        self._hover(self._pointer)

    def _picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        picture = self._style.picture(draw, *arguments)
        self._held[str(picture)] = picture
        return picture

    def _draw_board(self, layout: Layout, edge: int) -> None:
        theme, (left, top), side = self._style.theme, self._origin, layout.side
        self.delete("all")
        self._drawn.clear()
        self._held.clear()
        self._faint = self._pointer = None
        for depth in range(edge, 0, -1):  # A soft shadow on the table.
            shadow = mix(theme.table, "#000000", 0.4 * (1 - depth / (edge + 1)))
            box = left - depth, top + edge - depth // 2, left + side + depth, top + side + edge + depth
            self.create_rectangle(box, fill=shadow, width=0)
        self.create_rectangle(left, top, left + side, top + side + edge, fill=mix(theme.grain, "#000000", 0.3), width=0)
        self._draw_wood(left, top, side)
        thickness = 1 + 2 * (layout.cell // 90)  # Odd, so that the stones sit in the middle of the line.
        ink = theme.ink if layout.cell > 20 else mix(theme.ink, theme.board, 0.35)
        for x0, y0, x1, y1 in layout.lines():
            self.create_line(left + x0, top + y0, left + x1, top + y1, fill=ink, width=thickness, capstyle="projecting")
        if edge:
            near, far = layout.lines()[0][1::2]
            self.create_rectangle(left + near, top + near, left + far, top + far, outline=ink, width=thickness + 1)
        if self._coordinates:
            font = self._style.pixel_font(min(max(9, layout.cell * 0.36), self._style.px(18)))
            for x, y, text in layout.coordinates():
                self.create_text(left + x, top + y, text=text, fill=theme.ink, font=font)
        star = self._picture(stones.ring, ink, max(3.0, layout.cell * 0.2), layout.cell)
        for point in layout.stars():
            self.create_image(*self.pixel(point), image=star)

    def _draw_wood(self, left: int, top: int, side: int) -> None:
        """Tiles, cut at the edges. Tk takes longer to prepare one large picture than to draw many small ones."""
        tile = self._picture(wood.tile, self._style.theme)
        for x, y in product(range(0, side, wood.WIDTH), range(0, side, wood.HEIGHT)):
            cut = min(wood.WIDTH, side - x), min(wood.HEIGHT, side - y)
            if cut != (wood.WIDTH, wood.HEIGHT) and str(cut) not in self._held:
                self._held[str(cut)] = tk.PhotoImage(master=self)
                self.tk.call(self._held[str(cut)], "copy", tile, "-from", 0, 0, *cut)
            self.create_image(left + x, top + y, image=self._held.get(str(cut), tile), anchor="nw")

    def _draw_point(self, layout: Layout, point: Point, look: _Look) -> list[int]:
        (x, y), cell, items = self.pixel(point), layout.cell, []
        stroke, theme = max(2, cell // 14), self._style.theme

        def ring(colour: str, diameter: float, thickness: float) -> None:
            items.append(self.create_image(x, y, image=self._picture(stones.ring, colour, diameter, thickness)))

        if look.colour:
            black = look.colour is Colour.BLACK
            text, red = ("#ffffff", _LAST_ON_BLACK) if black else ("#1b1b1b", RED)
            items.append(self.create_image(x, y, image=self._picture(stones.stone, look.colour, layout.stone)))
            if contrast(theme.board, "#1b1b1b" if black else "#f4f4f4") < 1.3:  # The stone would melt into the board.
                ring(theme.ink, layout.stone + 1, max(1.2, cell * 0.035))
            if look.five:
                ring(RED, layout.stone + 1, max(2.0, cell * 0.13))
            if look.preset:
                reach = round(cell * (0.29 if look.number else 0.2))
                items.append(self.create_rectangle(x - reach, y - reach, x + reach, y + reach, outline=text))
            if look.number or look.label:
                if look.last and not look.five:
                    ring(red, layout.stone, max(1.5, cell * 0.06))
                caption = look.label or str(look.number)
                font = self._style.pixel_font(cell * (0.46 if len(caption) < 3 else 0.38), bold=look.last)
                items.append(self.create_text(x, y, text=caption, fill=text, font=font))
            elif look.last:
                ring(red, max(3.0, cell * 0.26), cell)
        elif look.label:
            ring(theme.board, cell * 0.8, cell)
            font = self._style.pixel_font(cell * (0.52 if len(look.label) < 2 else 0.36), bold=True)
            items.append(self.create_text(x, y, text=look.label, fill=theme.ink, font=font))
        if look.forbidden:
            arm, ink = round(cell * 0.2), theme.mark(RED, "#ffb0a6")
            for dy in (-arm, arm):
                ends = x - arm, y - dy, x + arm, y + dy
                items.append(self.create_line(ends, fill=ink, width=stroke, capstyle="round"))
        if look.marked:
            ring("#17a34f" if look.colour else theme.mark("#0a7d3b", "#8df5b2"), cell * 0.8, max(2.0, cell * 0.12))
        if look.cursor:
            far, near = cell // 2, cell // 4
            for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                corner = [(x + dx * near, y + dy * far), (x + dx * far, y + dy * far), (x + dx * far, y + dy * near)]
                items.append(self.create_line(corner, fill=theme.mark("#0b57d0", "#a8d4ff"), width=stroke))
        return items
