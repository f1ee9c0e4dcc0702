"""Paints what lies over the map: the round and phase, the dice, the latest result and the round's list."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from fudge_desktop.controllers.projector.caption import Caption
from fudge_desktop.model.battle import FIVE_PHASES, Phase
from fudge_desktop.model.event import ShownRoll
from fudge_desktop.model.ladder import signed
from fudge_desktop.ui.kit.marks import paint_die
from fudge_desktop.ui.projector.layout import Layout
from fudge_desktop.ui.projector.lettering import ink, paragraph, plate, text_width, write
from fudge_desktop.ui.theme import side_colour

_PAD = 16
_ROW = 42
_MOST_ROLLS = 6
_MOST_HEADLINES = 3
_MOST_DICE = 4
_STORY_SIZES = (23, 21, 19)


_STAGES = {"set-up": "Setting up", "exploring": "Exploring", "ended": "The battle is over"}


def paint_caption(painter: QPainter, layout: Layout, caption: Caption) -> None:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    _header(painter, layout, caption)
    room, result = QRectF(layout.cards), caption.result
    if caption.dice or caption.call:
        _card(painter, layout.unit, room, caption.dice, caption.call, settled=False)
    if result:
        _card(painter, layout.unit, room, result.rolls, result.headline or result.told, settled=True)
    if caption.story:
        _story(painter, layout.unit, room if layout.story == layout.cards else layout.story, caption)
    painter.restore()


def _header(painter: QPainter, layout: Layout, caption: Caption) -> None:
    unit, box = layout.unit, QRectF(layout.header)
    plate(painter, box, 0)
    title = _STAGES.get(caption.stage, "" if caption.round else "A fight begins")
    box.setLeft(20 * unit)
    box.setLeft(
        box.left() + write(painter, box, title or f"Round {caption.round}", 31 * unit, ink("text"), True)
    )
    box.adjust(14 * unit, 0, -8 * unit, 0)
    if title or not caption.has_phases:
        return
    phases = list(Phase)
    now = phases.index(caption.phase)
    names = {phase: f"{number} {phase}" for number, phase in enumerate(FIVE_PHASES, 1)}
    names = dict(
        sorted(({caption.phase: str(caption.phase)} | names).items(), key=lambda n: phases.index(n[0]))
    )
    natural = sum(text_width(name, 24 * unit, True) + 34 * unit for name in names.values())
    scale = max(1, int(24 * unit * min(1, box.width() / natural))) / 24  # type comes in whole pixels
    for phase, name in names.items():
        slot = QRectF(box.left(), box.top(), text_width(name, 24 * scale, True) + 34 * scale, box.height())
        box.setLeft(slot.right())
        inner = slot.adjusted(17 * scale, 0, 0, 0)
        if phase == caption.phase:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink("accent"))
            painter.drawRoundedRect(slot.adjusted(0, 10 * unit, 0, -10 * unit), 20 * unit, 20 * unit)
            write(painter, inner, name, 24 * scale, ink("on_accent"), True)
        elif phases.index(phase) < now:
            start = QPointF(inner.left(), inner.center().y())
            painter.setPen(QPen(ink("good"), 2.6 * scale, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([start + QPointF(x, y) * scale for x, y in ((0, 1), (5, 6), (14, -6))])
            write(painter, inner.adjusted(22 * scale, 0, 0, 0), phase, 24 * scale, ink("muted"))
        else:
            write(painter, inner, name, 24 * scale, ink("muted"))


def _card(
    painter: QPainter, unit: float, room: QRectF, rolls: Sequence[ShownRoll], words: str, *, settled: bool
) -> None:
    """Takes its place from the bottom of `room`, if there is enough left."""
    pad, rolls = _PAD * unit, rolls[:_MOST_ROLLS]
    width = room.width() - 2 * pad
    lines = words.splitlines()[:_MOST_HEADLINES]
    # Each headline on a line of its own if it can be large enough so, and otherwise wrapped.
    for pixels, spare in ((42, 0), (36, 0), (30, 0), (33, 1), (28, 9)) if settled else ((30, 0), (26, 9)):
        blocks = [paragraph(line, pixels * unit, width, True) for line in lines]
        if sum(block.lines for block in blocks) <= (
            len(lines) + spare if len(lines) == 1 or pixels < 33 else 0
        ):
            break
    gap = 6 * unit if rolls and blocks else 0
    height = 1.5 * pad + len(rolls) * _ROW * unit + gap + sum(block.height for block in blocks)
    if height > room.height() and settled and rolls:
        _card(painter, unit, room, (), words, settled=True)
        return
    box = QRectF(room.left(), room.bottom() - height, room.width(), height)
    room.setBottom(box.top() - 10 * unit)
    plate(painter, box, 11 * unit, "accent" if settled else "faint")
    left, top = box.left() + pad, box.top() + 0.75 * pad
    for roll in rolls:
        _roll(painter, unit, QRectF(left, top, width, _ROW * unit), roll, rolls)
        top += _ROW * unit
    top += gap
    for block in blocks:
        block.paint(painter, left, top, ink("accent" if settled else "text"))
        top += block.height


def _roll(
    painter: QPainter, unit: float, box: QRectF, roll: ShownRoll, all_rolls: Sequence[ShownRoll]
) -> None:
    """The name, then the dice, then the total, in columns that line up down the card."""
    roomy = box.width() > 370 * unit
    pixels, side = (25 * unit, 32 * unit) if roomy else (22 * unit, 27 * unit)
    totals = max(text_width(each.total, pixels, True) for each in all_rolls)
    right = box.right() - totals - (10 * unit if totals else 0)
    # Every name gets the same room, so that one figure is not called two things on one card.
    names_end = right - min(_MOST_DICE, max(len(each.faces) for each in all_rolls)) * (side + 3 * unit)

    def put(text: str, edge: float, size: float, token: str, bold: bool) -> float:
        width = text_width(text, size, bold)
        return write(
            painter, QRectF(edge - width, box.top(), width, box.height()), text, size, ink(token), bold
        )

    if roll.total:
        put(roll.total, box.right(), pixels, "text", True)
    elif totals:
        put("damage", box.right(), min(pixels * 0.8, totals / 4), "muted", False)
    if 0 < len(roll.faces) <= _MOST_DICE:
        for face in reversed(roll.faces):
            die = QRectF(right - side, box.center().y() - side / 2, side, side)
            paint_die(painter, die, face, roll.fudge_dice, "dark")
            right -= side + 3 * unit
    elif roll.rolled is not None:
        right -= put(
            f"rolls {signed(roll.rolled) if roll.fudge_dice else roll.rolled}", right, pixels, "text", False
        )
    named = QRectF(box.left(), box.top(), min(right, names_end) - box.left() - 6 * unit, box.height())
    name, size = _fitted(roll.name, pixels, named.width())
    write(painter, named, name, size, side_colour(roll.side, "dark").lighter(150), True)


def _fitted(name: str, pixels: float, width: float) -> tuple[str, float]:
    """A long name loses its later words, but never the number that tells one raider from another."""
    first, number = name.split()[:1], re.findall(r" ([0-9]+)$", name)
    for text in (name, " ".join(first + number)):
        for size in (pixels, pixels * 0.88):
            if text_width(text, size, True) <= width:
                return text, size
    while number and len(first[0]) > 1 and text_width(text, size, True) > width:
        first = [first[0][:-1]]
        text = f"{first[0]}… {number[0]}"
    return text, size


def _story(painter: QPainter, unit: float, room: QRectF, caption: Caption) -> None:
    """The type shrinks a little to keep the whole round, and then old lines give way, notes first."""
    pad, heading, gap = _PAD * unit, 28 * unit, 7 * unit
    width, space = room.width() - 2 * pad, room.height() - 1.5 * pad - heading
    story = list(caption.story[-30:])
    for pixels in _STORY_SIZES:
        blocks = [paragraph(result.told, pixels * unit, width) for result in story]
        if sum(block.height + gap for block in blocks) <= space:
            break
    while blocks and sum(block.height + gap for block in blocks) > space:
        oldest = next((number for number, result in enumerate(story[:-1]) if not result.has_card), 0)
        del blocks[oldest], story[oldest]
    if not blocks:
        return
    height = 1.5 * pad + heading + sum(block.height + gap for block in blocks) - gap
    plate(painter, QRectF(room.left(), room.top(), room.width(), height), 11 * unit)
    left, top = room.left() + pad, room.top() + 0.6 * pad
    title = "THIS ROUND" if story[-1].round == caption.round else "LAST ROUND"
    title = title if caption.round - story[-1].round < 2 else f"ROUND {story[-1].round}"
    if len(story) < len(caption.story):
        title += f": {len(story)} OF {len(caption.story)}"
    write(painter, QRectF(left, top, width, heading), title, 16 * unit, ink("muted"), True)
    top += heading
    for block, result in zip(blocks, story, strict=True):
        block.paint(painter, left, top, ink("text") if result.has_card else ink("muted").lighter(112))
        top += block.height + gap
