"""The selected figure's order: what it is, its odds, and every way to change it but dragging."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from fudge_desktop.controllers.battle.controller import BattleController, opened
from fudge_desktop.controllers.battle.group_orders import GroupOrders, selected_group
from fudge_desktop.controllers.battle.order_form import TICKS, ActionChoice, OrderForm
from fudge_desktop.model.base import Refused
from fudge_desktop.model.card import Forecast
from fudge_desktop.model.health import WOUNDS, Severity
from fudge_desktop.model.ladder import signed
from fudge_desktop.ui.battle.group_fields import GroupFields
from fudge_desktop.ui.battle.offer_menu import add_offers
from fudge_desktop.ui.kit.controls import Picker, button, check_box, field, label, set_tip
from fudge_desktop.ui.kit.fitted import FittedScroll
from fudge_desktop.ui.kit.layout import column, frame, row
from fudge_desktop.ui.kit.marks import odds_in_words, odds_summary, paint_odds, percent
from fudge_desktop.ui.kit.popups import below, new_menu
from fudge_desktop.ui.kit.spells.table import SpellTableView
from fudge_desktop.ui.kit.step_field import StepField

_STANCES = [(n, f"Attack {signed(n)}, defence {signed(-n)}" if n else "Normal") for n in range(2, -3, -1)]
_PULLS = [(None, "Not at all"), *((wound, f"{wound} at worst") for wound in WOUNDS[:-1])]
_TYPING_HELP = (
    "Name an enemy, or its token's letters (ogre, R1), to use the readied attack, or a hex (H7) to move.\n"
    "Add a weapon or spell, its points, or a stance: flame 4 ogre; axe R2 +1; jaws R1 tail R2.\n"
    "Also: defend, disengage, douse, stand, draw dagger, to R1 (the hex), at H7 (an area),\n"
    "shove, hold, disarm, break free, carry, mount, flee, flee with R1, feat strength great.\n"
    f"One word more: pull hurt, call head, {', '.join(tick.typed[0] for tick in TICKS)}.\n"
    "Enter alone keeps the order and goes to the next figure."
)


class _OddsBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._chances: tuple[float, ...] = ()
        self.setFixedHeight(10)
        self.setAccessibleName("Odds of the attack")

    def show_odds(self, forecast: Forecast | None) -> None:
        self._chances = forecast.chances if forecast else ()
        set_tip(self, odds_in_words(forecast.chances, forecast.kind) if forecast else "")
        self.setVisible(forecast is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._chances:
            paint_odds(QPainter(self), QRectF(self.rect()), self._chances)


class OrderPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._controller: BattleController | None = None
        self._form: OrderForm | None = None
        self._group: GroupOrders | None = None
        self.name, self.words = label(look="subtitle", wrap=True), label(wrap=True)
        self._bar, self.odds = _OddsBar(), label(look="small", wrap=True)
        self.choice: Picker[ActionChoice] = Picker("Action", lambda choice: self.form.pick_action(choice))
        self.target: Picker[str] = Picker("Target", lambda target: self.form.pick_target(target))
        self.stance: Picker[int] = Picker("Stance", lambda stance: self._amend(stance=stance))
        self.trait: Picker[str] = Picker("Rolls", lambda trait: self._amend(trait=trait))
        self.text = field("Does", "What it does, for you to judge")
        self.called = field("Aims at", "The part")
        self.called.setMaxLength(40)
        for name, entry in (("text", self.text), ("called", self.called)):
            entry.editingFinished.connect(partial(self._write, name, entry))
        self.pull: Picker[Severity | None] = Picker("Pulled", lambda pull: self._amend(pull=pull))
        self.against: Picker[tuple[int, str]] = Picker(
            "Against", lambda it: self._amend(difficulty=it[0], their_trait=it[1])
        )
        self.more = button(
            "More…",
            self._offer_more,
            "small",
            tip="Stun, shove, hold, feats, fleeing and the rest.\nOr right-click another figure.",
        )
        self.ticks = {tick.field: check_box(tick.label, partial(self._tick, tick.field)) for tick in TICKS}
        self.points = SpellTableView(compact=True)
        self.points.points_chosen.connect(lambda points: self._amend(points=points))
        self.problem = label(wrap=True)
        self.force = button("Force it", lambda: self.controller.orders.force(), "small")
        self.shorten = button("Go part way", self._shorten, "small", tip="As far as Move allows")
        cancel = button("Cancel", lambda: self.controller.orders.dismiss(), "small")
        self._refusal = frame(
            column(self.problem, row(self.shorten, self.force, cancel, None), margin=7), "warning"
        )
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._captions = {}
        self._fields: dict[str, QWidget] = {
            "target": self.target,
            "stance": self.stance,
            "trait": self.trait,
            "difficulty": self.against,
            "pull": self.pull,
            "called": self.called,
            "text": self.text,
        }
        for index, part in enumerate((self.choice, *self._fields.values())):
            self._captions[part] = label(part.accessibleName(), "muted")
            self._grid.addWidget(self._captions[part], index, 0)
            self._grid.addWidget(part, index, 1)
        for picker in (self.choice, self.target, self.stance, self.trait, self.against, self.pull):
            picker.activated.connect(lambda: self.setFocus())
        self.typed = StepField("Type an order")
        set_tip(self.typed, _TYPING_HELP)
        self.mistyped = label(look="danger", wrap=True)
        self.caught, self.waiting = label(look="danger", wrap=True), label(look="small", wrap=True)
        self._parts = frame(
            column(
                self._bar,
                self.odds,
                self.caught,
                self._refusal,
                self._grid,
                *self.ticks.values(),
                self.points,
            )
        )
        self.for_all = GroupFields(lambda: self.group, _STANCES)
        self.for_all.picked.connect(lambda: self.setFocus())
        self.left_out = label(look="danger", wrap=True)
        title = row(self.name, self.more)
        title.setStretch(0, 1)
        self._scroll = FittedScroll(
            frame(column(self.left_out, title, self.words, self._parts, self.for_all, gap=4))
        )
        self.go = button("", lambda: self.controller.go_on(), "primary")
        card = frame(column(self._scroll, margin=10), "card")
        self.setLayout(column(card, self.typed, self.mistyped, self.go, self.waiting))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def controller(self) -> BattleController:
        return opened(self._controller)

    @property
    def form(self) -> OrderForm:
        if self._form is None:
            raise Refused("Select one figure first.")
        return self._form

    @property
    def group(self) -> GroupOrders:
        if self._group is None:
            raise Refused("Select several figures first.")
        return self._group

    def show_orders(self, controller: BattleController) -> None:
        if controller is not self._controller:
            if self._controller:
                self._controller.suggester.progressed.disconnect(self._show_waiting)
            controller.suggester.progressed.connect(self._show_waiting)
        self._controller = controller
        secret = controller.question.orders_of == "gm"
        self.go.setText(f"{'Lock my orders' if secret else 'Reveal orders and move'}  ·  Space")
        rewriting = controller.orders.rewriting
        if rewriting:
            self.go.setText("Back to the round  ·  Space")
        selected = [rewriting] if rewriting else controller.selected
        form = self._form = OrderForm(controller, selected[0].id) if len(selected) == 1 else None
        group = self._group = selected_group(controller)
        self.for_all.setVisible(group is not None)
        self.left_out.setText(controller.orders.left_out)
        self.left_out.setVisible(bool(controller.orders.left_out))
        self.mistyped.hide()
        self.typed.setPlaceholderText(
            "Or press Enter and type" + (f": {form.example}" if form else " an order")
        )
        self._show_waiting()
        self._parts.setVisible(form is not None)
        self.more.setVisible(form is not None)
        if group:
            self.name.setText(group.name)
            self.words.setText("\n".join(group.words))
            self.for_all.show_group(group)
        elif form is None:
            self.name.setText("Orders")
            self.words.setText("Drag a figure to a hex to move it, or onto an enemy to attack.")
        else:
            self._show_form(form)
        self._scroll.refit()

    def _show_waiting(self) -> None:
        controller, text = self.controller, ""
        if controller.suggester.busy:
            done, total = controller.suggester.progress
            text = f"Suggesting orders: {done} of {total}{', then going on' * controller.going_on}."
        elif not controller.orders.rewriting and (waiting := controller.orders.without_orders()):
            more = f" and {len(waiting) - 4} more" if waiting[4:] else ""
            text = f"Still without an order: {', '.join(figure.name for figure in waiting[:4])}{more}."
        self.waiting.setText(text)
        self.waiting.setVisible(bool(text))

    def _show_form(self, form: OrderForm) -> None:
        plan, order, editor = form.plan, form.order, self.controller.orders
        self.name.setText(form.figure.name)
        offered = ("  (as last round)" if form.figure.hero else "  (suggested)") if order.suggested else ""
        offered += "  (forced)" if order.forced else ""
        self.words.setText(
            plan.words + offered if plan else "No order yet. Drag it to a hex, or onto an enemy."
        )
        forecast = editor.odds(plan) if plan else None
        self._bar.show_odds(forecast)
        odds = odds_summary(forecast, capital=True) if forecast else ""
        chance = form.chance
        self.odds.setText(f"{chance[0]}: {percent(chance[1])}" if chance else odds)
        self.odds.setVisible(bool(self.odds.text()))
        friends = form.friends_in_area
        area = f"The area would catch {', '.join(friends)} too." if friends else ""
        self.caught.setText(" ".join(filter(None, (area, form.fire_warning, form.reach_warning))))
        self.caught.setVisible(bool(self.caught.text()))
        refused = editor.refused if plan is editor.refused else None
        self._refusal.setVisible(refused is not None)
        if refused:
            self.problem.setText(refused.problem)
            self.force.setVisible(refused.forceable)
            self.shorten.setVisible(editor.shortened() is not None)
        self.choice.offer(form.choices, form.choice)
        self.target.offer(form.targets, order.target)
        self.stance.offer(_STANCES, order.stance)
        self.trait.offer([(trait, trait) for trait in form.traits], form.trait)
        if "difficulty" in form.parts:
            self.against.offer(form.opposition, (order.difficulty, order.their_trait))
        self.pull.offer(_PULLS, order.pull)
        self.called.setText(order.called)
        self.text.setText(order.text)
        for name, part in self._fields.items():
            part.setVisible(name in form.parts)
            self._captions[part].setVisible(name in form.parts)
        offered_ticks = [tick.field for tick in form.ticks]
        for name, box in self.ticks.items():
            box.setChecked(getattr(order, name))
            box.setVisible(name in offered_ticks)
        spell = form.spell
        self.points.setVisible(spell is not None)
        if spell:
            self.points.show_table(*spell)

    def _amend(self, **changes: object) -> None:
        self.controller.orders.amend(self.form.figure.id, **changes)

    def _tick(self, name: str, ticked: bool) -> None:
        self.form.tick(name, ticked)

    def _write(self, name: str, entry: QLineEdit) -> None:
        if self._form and entry.isModified() and self.controller.orders.can_order(self._form.figure):
            entry.setModified(False)
            self._amend(**{name: entry.text()})

    def _offer_more(self) -> None:
        menu = new_menu(self)
        add_offers(menu, self.form, self.form.offers())
        if menu.isEmpty():
            raise Refused(f"There is nothing more that {self.form.figure.name} can do.")
        menu.popup(below(self.more))

    def _shorten(self) -> None:
        if plan := self.controller.orders.shortened():
            self.controller.orders.give(plan)

    def start_typing(self) -> None:
        if self._form is None and self._group is None:
            self.controller.orders.select_first()
        self.typed.setFocus()

    def _enter(self) -> None:
        """Takes the typed order. After the last figure's, Space is the next key."""
        editor, before = self.controller.orders, self._ordered()
        try:
            if self.typed.text().strip():
                (self._group or self.form).give_typed(self.typed.text())
            elif self._group:
                self._group.select_next()
            elif editor.rewriting:
                editor.stop_rewriting()
            else:
                editor.select_after(self.form.figure.id)
        except Refused as refusal:
            self.mistyped.setText(str(refusal))
            self.mistyped.show()
            self.typed.selectAll()
            return
        self.typed.clear()
        if self.isVisible() and not editor.refused and self._ordered() == before:
            self.setFocus()

    def _ordered(self) -> list[str]:
        return self._group.ids if self._group else [self._form.figure.id] if self._form else []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self.focusWidget() is self.typed and self._ordered():
            self._enter()
        elif event.key() == Qt.Key.Key_Escape or (entered and self.focusWidget() in (self.text, self.called)):
            self.typed.clear()
            self.setFocus()
            if not entered:
                self.controller.orders.stop_rewriting()
            self.controller.orders.dismiss()
        else:
            event.ignore()
