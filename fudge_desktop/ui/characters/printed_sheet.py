"""A sheet as a document, for printing and for previews. All of the user's text goes in escaped."""

import html
from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QPen, QTextDocument

from fudge_desktop.controllers.common.wording import feature_in_words, spell_details
from fudge_desktop.controllers.sheet import derived
from fudge_desktop.controllers.sheet.wounds import boxes, track_columns
from fudge_desktop.model.character import Attribute, Character, Skill, initials
from fudge_desktop.model.ladder import SUPERB, TERRIBLE, WORDS, signed, word
from fudge_desktop.model.settings import Rules
from fudge_desktop.ui.kit.marks import paint_avatar
from fudge_desktop.ui.theme import ThemeName, colour, font, severity_colour, side_colour

_DOT = 10


def _text(text: str) -> str:
    return html.escape(text).replace("\n", "<br>")


class PrintedSheet:
    """With `movable`, each trait has a link such as "skills/3" in place of its dots."""

    def __init__(
        self, sheet: Character, rules: Rules, theme: ThemeName | None, gm_notes: bool, movable: bool = False
    ) -> None:
        self._sheet, self._rules, self._theme = sheet, rules, theme
        self._gm_notes, self._movable = gm_notes, movable
        self._pictures: dict[str, QImage] = {}
        self._sharpness = 1.0

    def fill(self, document: QTextDocument, sharpness: float) -> None:
        """`sharpness` is the number of the device's dots to one pixel of the layout."""
        sheet, self._sharpness = self._sheet, sharpness
        parts = [
            self._header(),
            self._wounds(),
            self._traits("attributes", sheet.attributes),
            self._traits("skills", sheet.skills),
            self._features(),
            self._weapons(),
            self._defence(),
            self._magic(),
            self._prose("Notes", sheet.notes),
            self._prose("GM's notes", sheet.gm_notes if self._gm_notes else ""),
        ]
        document.clear()
        document.setDefaultFont(font(12))
        for name, picture in self._pictures.items():
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        document.setHtml(f"<body style='color:{self._ink('text')}'>{''.join(parts)}</body>")

    def _ink(self, token: str) -> str:
        return colour(token, self._theme).name()

    def _muted(self, text: str) -> str:
        return f"<span style='color:{self._ink('muted')}; font-size:11px'>{_text(text)}</span>"

    def _table(self, titles: Sequence[tuple[str, int]], rows: Sequence[Sequence[str]]) -> str:
        """Each title has its column's share of the width. They repeat after a page break."""
        if not rows:
            return ""
        heading = f"color:{self._ink('accent_text')}; font-size:10px; font-weight:700"
        rule = f"border-bottom:1px solid {self._ink('accent')}"
        head = "".join(
            f"<td width='{share}%' style='{heading}; {rule}'>{text.upper()}</td>" for text, share in titles
        )
        body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>" for cells in rows)
        style = "border-collapse:collapse; margin-top:12px"
        head = f"<thead><tr>{head}</tr></thead>"
        return f"<table width='100%' cellpadding='2' style='{style}'>{head}{body}</table>"

    def _canvas(self, name: str, width: int, height: int) -> tuple[QPainter, str]:
        picture = self._pictures[name] = QImage(
            QSize(width, height) * self._sharpness, QImage.Format.Format_ARGB32
        )
        picture.fill(Qt.GlobalColor.transparent)
        painter = QPainter(picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self._sharpness, self._sharpness)
        return painter, f"<img src='{name}' width='{width}' height='{height}'>"

    def _header(self) -> str:
        sheet = self._sheet
        painter, portrait = self._canvas("portrait", 76, 76)
        fill = side_colour(0 if sheet.hero else 1, self._theme)
        paint_avatar(painter, QRectF(0, 0, 76, 76), initials(sheet.name), fill, sheet.portrait)
        painter.end()
        figures = {
            "Scale": signed(sheet.scale),
            "Move": sheet.move,
            **({"Body": f"{sheet.body} hexes"} if sheet.body > 1 else {}),
            **({"Attacks": sheet.attacks} if sheet.attacks > 1 else {}),
            **{name: "yes" for name, it_is in (("Minion", sheet.minion), ("Flies", sheet.flies)) if it_is},
            "Fudge points": sheet.health.fudge_points,
            "Experience": sheet.experience,
        }
        lines = [
            f"<span style='font-size:25px; font-weight:700'>{_text(sheet.name)}</span>",
            _text(sheet.concept),
            " &nbsp; &nbsp; ".join(f"{self._muted(name)} <b>{value}</b>" for name, value in figures.items()),
        ]
        words = "<br>".join(filter(None, lines))
        cells = f"<td width='90'>{portrait}</td><td valign='middle'>{words}</td>"
        return f"<table width='100%'><tr>{cells}</tr></table>"

    def _wounds(self) -> str:
        health = self._sheet.health
        marked, cells = boxes(health.wounds, self._rules), []
        for number, column in enumerate(track_columns(self._rules)):
            painter, picture = self._canvas(f"boxes{number}", len(column.boxes) * 22, 22)
            ink = severity_colour(column.severity, self._theme)
            painter.setPen(QPen(ink, 1.3))
            for place, index in enumerate(column.boxes):
                box = QRectF(place * 22 + 2, 2, 18, 18)
                painter.drawRoundedRect(box, 2, 2)
                if marked[index].wound:
                    painter.drawLine(box.topLeft(), box.bottomRight())
                    painter.drawLine(box.topRight(), box.bottomLeft())
            painter.end()
            title = f"<b style='color:{ink.name()}'>{column.title}</b>"
            cells.append(f"<div align='center'>{picture}<br>{title}<br>{self._muted(column.damage)}</div>")
        states = [
            *["Dead"] * health.dead,
            *["Alight"] * health.fire.alight,
            *map(feature_in_words, health.conditions),
        ]
        track = self._table([("Wounds", 20), *[("", 20)] * 4], [cells])
        return track + (f"<p style='margin:4px 2px 0'>{_text('; '.join(states))}</p>" if states else "")

    def _dots(self, level: int) -> str:
        painter, picture = self._canvas(f"dots{level}", len(WORDS) * _DOT, _DOT)
        for place, step in enumerate(range(TERRIBLE, SUPERB + 1)):
            painter.setPen(QPen(colour("accent_text" if step <= level else "faint", self._theme), 0.6))
            painter.setBrush(colour("accent_text", self._theme) if step <= level else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF((place + 0.5) * _DOT, _DOT / 2 + 1), 3.4, 3.4)
        painter.end()
        return picture

    def _traits(self, field: str, traits: Sequence[Attribute | Skill]) -> str:
        cells = []
        for index, trait in enumerate(traits):
            if isinstance(trait, Attribute):
                remark = "" if trait.now == trait.level else f"now {word(trait.now)}"
            else:
                remark = "" if trait.difficulty == "average" else trait.difficulty
            way = "to&nbsp;skills" if isinstance(trait, Attribute) else "to&nbsp;attributes"
            style = f"color:{self._ink('accent_text')}; font-size:11px"
            link = f"<a href='{field}/{index}' style='{style}'>{way}</a>"
            name = f"{_text(trait.name)} {self._muted(remark)}"
            cells.append(
                [name, f"<b>{word(trait.level)}</b>", link if self._movable else self._dots(trait.level)]
            )
        half = (len(cells) + 1) // 2
        rows = [
            [*left, *right] for left, right in zip_longest(cells[:half], cells[half:], fillvalue=[""] * 3)
        ]
        return self._table([(field, 24), ("", 12), ("", 15), ("", 24), ("", 12), ("", 13)], rows)

    def _features(self) -> str:
        sheet = self._sheet
        lists = {"Gifts": sheet.gifts, "Faults": sheet.faults, "Powers": sheet.powers}
        given = {
            title: [_text(feature_in_words(each)) for each in some] for title, some in lists.items() if some
        }
        shares = {1: [100], 2: [51, 49]}.get(len(given), [36, 36, 28])
        titles = list(zip(given, shares, strict=False))
        return self._table(titles, list(zip_longest(*given.values(), fillvalue="")))

    def _weapons(self) -> str:
        sheet, system = self._sheet, self._rules.damage
        rows = []
        for weapon in filter(None, [*sheet.weapons, derived.bare_fists(sheet)]):
            facts = derived.weapon_facts(sheet, weapon, self._rules)
            damage = [
                f"<b>{fact.value}</b>" if key == system else fact.value for key, fact in facts.damage.items()
            ]
            working = self._muted("; ".join(filter(None, [facts.damage[system].working, facts.reach])))
            rows.append([f"<b>{_text(facts.name)}</b>", _text(facts.skill), *damage, working])
        return self._table([("Weapons", 24), ("Skill", 21), ("Standard", 12), ("Dice", 10), ("", 33)], rows)

    def _facts(self, title: str, facts: Sequence[derived.Fact | None]) -> str:
        rows = [[_text(f.title), f"<b>{_text(f.value)}</b>", self._muted(f.working)] for f in facts if f]
        return self._table([(title, 24), ("", 21), ("", 55)], rows)

    def _defence(self) -> str:
        sheet, rules = self._sheet, self._rules
        worn = (
            derived.Fact("Armour", "", ", ".join(piece.name for piece in sheet.armour))
            if sheet.armour
            else None
        )
        return self._facts(
            "Defence", [*derived.defence_facts(sheet, rules), worn, derived.shield_fact(sheet, rules)]
        )

    def _magic(self) -> str:
        sheet, tables = self._sheet, ""
        for title, spells in (("Spells", sheet.spells), ("Magic items", sheet.items)):
            facts = []
            for spell in spells:
                fact = derived.spell_fact(spell)
                details = ", ".join([fact.working, *spell_details(spell)])
                facts.append(fact._replace(working=f"{details}\n{spell.looks}".strip()))
            skill = [derived.item_skill_fact(sheet, self._rules)] if spells and spells is sheet.items else []
            tables += self._facts(title, [*facts, *skill])
        return tables

    def _prose(self, title: str, text: str) -> str:
        lines = [
            f"<span style='white-space:pre-wrap'>{_text(line)}</span>" for line in text.strip().splitlines()
        ]
        return self._table([(title, 100)], [[line] for line in lines])
