"""The board on a Canvas. It shows a Scene, and redraws only the points that changed."""

from __future__ import annotations

import tkinter as tk
from itertools import product
from typing import Callable

from gobang.art import stones, wood
from gobang.art.scene import Layout, Scene
from gobang.art.theme import RED, mix
from gobang.controller.shell.display import Headline, Tone
from gobang.model.board import Colour, Point, centre
from gobang.view.input_filter import Clickable
from gobang.view.style import Style
from gobang.view.widgets import headline as headlines
from gobang.view.widgets.motion import Motion
from gobang.view.widgets.point_drawing import ON_TOP, PointDrawing, looks

_SMALLEST_SIDE = 20  # A canvas with fewer pixels than this draws nothing.
_FEW_CHANGES = 4  # Up to this many changed points are each repainted by themselves.
_SMALL_CELL = 20  # The lines are paler on a board whose cells have at most this many pixels.
_NUMBER_CLEARANCE = 0.28  # The share of the way to the next stone that the line through a five leaves for a number.


class BoardCanvas(tk.Canvas, Clickable):
    """A canvas that draws a scene, and turns a press and a release on one point into a call of `on_click`."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        coordinates: bool = False,
        on_click: Callable[[Point], None] | None = None,
        side: int = 1,
        squares: bool = False,
    ) -> None:
        super().__init__(parent, background=parent["background"], highlightthickness=0, width=side, height=side)
        self.layout: Layout | None = None
        self._style = style
        self._coordinates = coordinates
        self._squares = squares
        self._on_click = on_click
        self._scene: Scene | None = None
        self._origin = (0, 0)
        self._drawn: dict[Point, PointDrawing] = {}
        self._five: list[Point] = []
        self._is_five_numbered = False
        self._square = 0
        self._headline: Headline | None = None
        self._is_headline_due = False
        self._landing = Motion(self)
        self._confetti = Motion(self)
        self._held: dict[str, tk.PhotoImage] = {}  # Tk shows a picture only while a reference to it is held.
        self._hovered: Point | None = None
        self._pressed: Point | None = None
        self._faint: tuple[Point, Colour] | None = None  # The faint stone that previews a move.
        self.bind("<Configure>", lambda event: self._render())
        if on_click:
            self.bind("<Motion>", lambda event: self._hover(self.point_at(event.x, event.y)))
            self.bind("<Leave>", lambda event: self._hover(None))
            self.bind("<ButtonPress-1>", self._press)
            self.bind("<ButtonRelease-1>", self._release)

    def show(self, scene: Scene, headline: Headline | None = None) -> None:
        """Show a scene, and the headline if there is one. A click on the headline takes it away.

        On a board that takes clicks, and with motion on, a single new stone drops into place and a new headline of good
        news sets off confetti.
        """
        before = self._scene
        self._scene = scene
        is_news = headline != self._headline
        if is_news:
            self._headline = headline
            self._is_headline_due = True
        self._landing.finish()
        self._render()
        if not (before and self.layout and self._on_click and self._style.has_motion):
            return
        has_one_more = scene.last not in before.stones and len(scene.stones) == len(before.stones) + 1
        if has_one_more and scene.last in self._drawn:  # A board that has no room draws nothing.
            self._landing.drop(self._drawn[scene.last].items, self.layout.cell // 5)
        if is_news and headline and headline.tone is Tone.GOOD:
            last = scene.last or centre(scene.size)
            middle = self._five[len(self._five) // 2] if self._five else last
            self._confetti.celebrate(*self.pixel(middle), self.layout.cell)

    def point_at(self, x: int, y: int) -> Point | None:
        return self.layout.point(x - self._origin[0], y - self._origin[1]) if self.layout else None

    def meaning(self, x: int, y: int) -> object:
        return (dict(self._scene.stones), self._scene.chosen, self.layout, self.winfo_rooty()) if self._scene else None

    def pixel(self, point: Point) -> tuple[int, int]:
        assert self.layout
        x, y = self.layout.pixel(point)
        return x + self._origin[0], y + self._origin[1]

    def destroy(self) -> None:
        self._stop_moving()
        super().destroy()
        self._drawn.clear()
        self._held.clear()  # Free the pictures now: the garbage collector may run on another thread than Tk's.

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        left, top, right, bottom = self.bbox(headlines.TAG) or (0, 0, 0, 0)
        is_on_headline = left < event.x < right and top < event.y < bottom
        self._pressed = None if is_on_headline else self.point_at(event.x, event.y)
        if is_on_headline:
            self.delete(headlines.TAG)

    def _release(self, event: tk.Event[tk.Misc]) -> None:
        pressed = self._pressed
        self._pressed = None
        if pressed and pressed == self.point_at(event.x, event.y) and self._on_click:
            self._on_click(pressed)

    def _hover(self, point: Point | None) -> None:
        """Note the point under the mouse, and show a faint stone there if playable."""
        self._hovered = point
        scene = self._scene
        faint = None
        if scene and scene.to_place and point and point not in (*scene.stones, *scene.forbidden, scene.chosen):
            faint = (point, scene.to_place)
        if faint != self._faint and self.layout:
            self._faint = faint
            self.delete("faint")
            if faint:
                faint_point, colour = faint
                picture = self._picture(stones.faint_stone, colour, self.layout.stone, self._style.stone_set)
                self.create_image(*self.pixel(faint_point), image=picture, tags="faint")
                self.tag_raise(headlines.TAG)

    def _render(self) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        if not self._scene or min(width, height) < _SMALLEST_SIDE:
            return
        has_edge = self._coordinates or self._on_click
        edge = max(2, min(width, height) // 90) if has_edge else 0
        layout = Layout.fit(self._scene.size, min(width, height) - 3 * edge, self._coordinates, self._squares)
        origin = ((width - layout.side) // 2, (height - layout.side - edge) // 2)
        if layout != self.layout:
            self.layout = layout
            self._origin = origin
            self._draw_board(layout, edge)
        elif origin != self._origin:
            self._confetti.finish()
            self.move("all", origin[0] - self._origin[0], origin[1] - self._origin[1])
            self._origin = origin
        self._draw_points(self._scene, layout)
        self._draw_five(self._scene, layout)
        self._draw_square(self._scene.square, layout)
        if self._is_headline_due:
            self._is_headline_due = False
            self.delete(headlines.TAG)
            if self._headline:
                headlines.draw_headline(self, self._style, self._picture, self._headline, self._scene, layout, origin)
        self.tag_raise(headlines.TAG)
        self._hover(self._hovered)

    def _draw_points(self, scene: Scene, layout: Layout) -> None:
        new = looks(scene)
        old = {point: drawing.look for point, drawing in self._drawn.items()}
        changed = [point for point in {**new, **old} if new.get(point) != old.get(point)]
        for point in changed:
            if point in self._drawn:
                self.delete(*self._drawn.pop(point).items)
            if point in new:
                self._drawn[point] = PointDrawing(
                    self, self._style, self._picture, layout, self.pixel(point), new[point]
                )
            if len(changed) <= _FEW_CHANGES and point != changed[-1]:
                self.update_idletasks()  # Tk repaints one box round all changes: two small ones are quicker.

    def _draw_five(self, scene: Scene, layout: Layout) -> None:
        five = sorted(scene.five)
        is_numbered = bool(scene.five and scene.numbers)
        if (five, is_numbered) != (self._five, self._is_five_numbered):
            self._five = five
            self._is_five_numbered = is_numbered
            self.delete("five")
            pixels = list(map(self.pixel, five))
            width = 1 + 2 * max(1, layout.cell // 12)
            if is_numbered:  # The line runs only between the stones' numbers.
                for (x, y), (next_x, next_y) in zip(pixels, pixels[1:]):
                    dx, dy = (next_x - x) * _NUMBER_CLEARANCE, (next_y - y) * _NUMBER_CLEARANCE
                    self.create_line(x + dx, y + dy, next_x - dx, next_y - dy, fill=RED, width=width, tags="five")
            elif five:
                self.create_line([pixels[0], pixels[-1]], fill=RED, width=width, tags="five")
                for end in (pixels[0], pixels[-1]):
                    self.create_image(*end, image=self._picture(stones.ring, RED, width, width), tags="five")
        if five or scene.badges:
            self.tag_raise("five")
            self.tag_raise(ON_TOP)

    def _draw_square(self, square: int, layout: Layout) -> None:
        """Outline the central square that is `square` points wide, or remove the outline if that is 0."""
        if square != self._square:
            self._square = square
            self.delete("square")
            if square:
                x, y = self.pixel(centre(layout.size))
                reach = square * layout.cell // 2
                colour = self._style.theme.mark("#0a7d3b", "#8df5b2")
                width = max(2, layout.cell // 10)
                self.create_rectangle(
                    x - reach, y - reach, x + reach, y + reach, outline=colour, width=width, tags="square"
                )

    def _stop_moving(self) -> None:
        self._landing.finish()
        self._confetti.finish()

    def _picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        picture = self._style.picture(draw, *arguments)
        self._held[str(picture)] = picture
        return picture

    def _draw_board(self, layout: Layout, edge: int) -> None:
        theme = self._style.theme
        left, top = self._origin
        side = layout.side
        self._stop_moving()
        self.delete("all")
        self._five = []
        self._square = 0
        self._is_headline_due = True
        self._drawn.clear()
        self._held.clear()
        self._faint = None
        self._hovered = None
        for depth in range(edge, 0, -1):  # A soft shadow on the table.
            shadow = mix(theme.table, "#000000", 0.4 * (1 - depth / (edge + 1)))
            box = left - depth, top + edge - depth // 2, left + side + depth, top + side + edge + depth
            self.create_rectangle(box, fill=shadow, width=0)
        self.create_rectangle(left, top, left + side, top + side + edge, fill=mix(theme.grain, "#000000", 0.3), width=0)
        self._draw_wood(left, top, side)
        thickness = 1 + 2 * (
            layout.cell // (36 if self._style.is_large else 90)
        )  # This is odd, so that the stones sit in the middle of the line.
        ink = theme.ink if layout.cell > _SMALL_CELL else mix(theme.ink, theme.board, 0.35)
        for x0, y0, x1, y1 in layout.lines():
            self.create_line(left + x0, top + y0, left + x1, top + y1, fill=ink, width=thickness, capstyle="projecting")
        if edge:
            _, near, _, far = layout.lines()[0]
            self.create_rectangle(left + near, top + near, left + far, top + far, outline=ink, width=thickness + 1)
        if self._coordinates:
            font = self._style.pixel_font(min(max(9, layout.cell * 0.42), self._style.px(15)))
            for x, y, text in layout.coordinates():
                self.create_text(left + x, top + y, text=text, fill=theme.ink, font=font)
        star = self._picture(stones.ring, ink, max(3.0, layout.cell * 0.2), layout.cell)
        for point in layout.stars():
            self.create_image(*self.pixel(point), image=star)

    def _draw_wood(self, left: int, top: int, side: int) -> None:
        """Cover the board with tiles of wood, cut at the edges.

        Tk takes longer to prepare one large picture than to draw many small ones.
        """
        tile = self._picture(wood.tile, self._style.theme)
        for x, y in product(range(0, side, wood.WIDTH), range(0, side, wood.HEIGHT)):
            cut = min(wood.WIDTH, side - x), min(wood.HEIGHT, side - y)
            if cut != (wood.WIDTH, wood.HEIGHT) and str(cut) not in self._held:
                self._held[str(cut)] = tk.PhotoImage(master=self)
                self.tk.call(self._held[str(cut)], "copy", tile, "-from", 0, 0, *cut)
            self.create_image(left + x, top + y, image=self._held.get(str(cut), tile), anchor="nw")
