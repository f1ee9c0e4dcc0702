"""The Battle screen: the roster, the map, and what is to be done now."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController, opened
from fudge_desktop.controllers.battle.order_form import OrderForm
from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.documents.document import Document
from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board
from fudge_desktop.ui.battle.actions import battle_actions, figure_actions
from fudge_desktop.ui.battle.files import BattleFiles
from fudge_desktop.ui.battle.guide import Guide
from fudge_desktop.ui.battle.left_column import LeftColumn
from fudge_desktop.ui.battle.notice import Notice
from fudge_desktop.ui.battle.offer_menu import add_offers
from fudge_desktop.ui.battle.phase_bar import PhaseBar
from fudge_desktop.ui.battle.right_column import RightColumn
from fudge_desktop.ui.battle.suggestion_timer import SuggestionTimer
from fudge_desktop.ui.kit.controls import button, label, no_mnemonic
from fudge_desktop.ui.kit.keys import key_name
from fudge_desktop.ui.kit.layout import column, frame, row
from fudge_desktop.ui.kit.popups import add_item, new_menu
from fudge_desktop.ui.map.view import MapView
from fudge_desktop.ui.projector.control import ProjectorControl
from fudge_desktop.ui.screen import MenuAction, Screen

if TYPE_CHECKING:
    from fudge_desktop.ui.battle.inspector_frame import InspectorFrame
    from fudge_desktop.ui.battle.line_up_view import LineUpView


class BattleScreen(Screen):
    def __init__(self, workspace: Workspace, projector: ProjectorControl) -> None:
        super().__init__()
        self.workspace = workspace
        self._heard: list[Notifier[[]]] = []
        self._card: InspectorFrame | None = None
        self._inspecting = self._only_to_roll = False
        self._suggestions = SuggestionTimer(self)
        self.files = BattleFiles(workspace, self, self._align_grid)
        self.left = LeftColumn(workspace, self.files.new)
        self.right = RightColumn(self.files.new, self.go_on, workspace.set_battle_preset)
        self.phases, self.map = PhaseBar(), MapView()
        self.notice, self.guide = Notice(workspace), Guide(workspace.preferences)
        self._line_up: LineUpView | None = None
        middle = self._middle = column(self.phases, self.notice, self.guide, self.map, gap=0)
        middle.setStretchFactor(self.map, 1)
        self._table = frame(row(self.left, middle, self.right, gap=0))
        self.first_battle = button("New battle", self.files.new, "primary")
        advice = column(
            label("No battle yet", "title"),
            label("Start on an empty field, or on a picture or Universal VTT map.", "muted"),
            row(self.first_battle, button("New battle from a map…", self.files.choose_map), None),
            gap=12,
        )
        self._empty = frame(row(None, column(None, advice, None), None))
        self.setLayout(column(self._table, self._empty))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.left.roster.opened.connect(self.inspect)
        self.left.roster.menu_wanted.connect(self._offer_figure_menu)
        self.map.figure_menu_wanted.connect(self._offer_figure_menu)
        self._link_projector(projector)
        workspace.battle_changed.connect(self._follow)
        if workspace.campaign:
            workspace.campaign.listing_changed.connect(self.left.list_battles)
        self._follow()

    @property
    def controller(self) -> BattleController:
        return opened(self.workspace.battle)

    @property
    def card(self) -> "InspectorFrame":
        if self._card is None:
            from fudge_desktop.ui.battle.inspector_frame import InspectorFrame

            self._card = InspectorFrame(self.files.open_sheet, self._close_card)
            self._card.inspector.done.connect(self.setFocus)
            self._card.inspector.roll.called.connect(self._after_calling_a_roll)
        return self._card

    @property
    def line_up(self) -> "LineUpView":
        if self._line_up is None:
            from fudge_desktop.ui.battle.line_up_view import LineUpView

            self._line_up = LineUpView()
            self._line_up.figure_menu_wanted.connect(self._offer_figure_menu)
            self._middle.addWidget(self._line_up, 1)
        return self._line_up

    @property
    def _field(self) -> QWidget:
        return self.map if self.controller.battle.has_map else self.line_up

    def new_fight_with_no_map(self) -> None:
        self.files.new_with_no_map()
        self.left.recruit()

    def document(self) -> Document | None:
        return self.workspace.battle.document if self.workspace.battle else None

    def menu_actions(self) -> list[MenuAction]:
        return [
            *battle_actions(self),
            *figure_actions(self),
            *map(self._only_with_a_map, self.map.menu_actions()),
        ]

    def _only_with_a_map(self, action: MenuAction) -> MenuAction:
        def why_not() -> str:
            if self.workspace.battle and not self.controller.battle.has_map:
                return "This fight has no map."
            return action.why_not()

        return action._replace(why_not=why_not)

    def release(self) -> None:
        self.workspace.battle_changed.disconnect(self._follow)
        self._listen_to(None)

    def open_map(self, path: Path) -> None:
        """A map dropped on an empty field in the set-up goes under it; otherwise it starts a battle."""
        controller = self.workspace.battle
        battle = controller.battle if controller and controller.document.path else None
        if (
            battle
            and battle.has_map
            and battle.stage == "set-up"
            and battle.board == Board(grid=battle.board.grid)
        ):
            self.map.open_picture(path)
        else:
            self.files.from_map(path)

    def _align_grid(self) -> None:
        self.map.use(self.map.tools["Map"])

    def _link_projector(self, projector: ProjectorControl) -> None:
        """The projector can follow this map's camera and pointer, and the map outlines what it shows."""

        def tell_camera() -> None:
            projector.gm_camera_moved(self.map.canvas.camera, self.map.canvas.size())

        self.map.camera_moved.connect(tell_camera)
        self.map.pointed.connect(projector.point_at)
        projector.projected_changed.connect(self.map.show_projected)
        self.map.show_projected(projector.projected)

    def go_on(self) -> None:
        focused = self.focusWidget()
        if isinstance(focused, QAbstractButton) and focused.isVisible() and focused.hasFocus():
            focused.click()  # whoever tabbed to a button expects Space to press it
        elif self.controller.is_replay:
            self.controller.document.redo()
        else:
            self.controller.go_on()

    def type_order(self) -> None:
        if not (self.controller.orders.is_open or self.controller.orders.rewriting):
            self.rewrite_action()
        self.right.orders.start_typing()

    def rewrite_action(self) -> None:
        if len(self.controller.selected) != 1:
            raise Refused(
                "Orders are written at the start of a round. To change an action now, select its figure."
            )
        self.controller.orders.start_rewriting(self.controller.selected[0].id)

    def turn(self, sixths: int) -> None:
        """While orders are being written this is the facing to end with; otherwise it turns them now."""
        controller = self.controller
        if controller.orders.is_open and len(controller.selected) == 1:
            controller.orders.turn(controller.selected[0].id, sixths)
        else:
            controller.turn_selected(sixths)

    def inspect(self) -> None:
        self._inspecting, self._only_to_roll = True, False
        self._show_card()

    def roll_trait(self) -> None:
        was_closed = self._only_to_roll or not self._inspecting
        self.inspect()
        self._only_to_roll = was_closed
        trait = self.card.inspector.roll.trait
        trait.setFocus()
        if entry := trait.lineEdit():
            entry.selectAll()

    def _after_calling_a_roll(self) -> None:
        """A card that was opened for the roll gives the map back."""
        if self._only_to_roll:
            self._inspecting = False
            self._show_card()

    def show_tips(self) -> None:
        self.guide.restart()
        self.refresh()

    def refresh(self) -> None:
        controller = self.workspace.battle
        if controller is None or not self.isVisible():
            return
        self.left.show_battle(controller)
        self.phases.show_battle(controller.battle)
        self.map.setVisible(controller.battle.has_map)
        if self._line_up or not controller.battle.has_map:
            self.line_up.setVisible(not controller.battle.has_map)
            if not controller.battle.has_map:
                self.line_up.show_battle(controller)
        self.right.show_battle(controller)
        self.notice.show_battle(controller)
        self.guide.show_battle(controller)
        self._show_card()

    def _follow(self) -> None:
        controller = self.workspace.battle
        self._listen_to(controller)
        self._table.setVisible(controller is not None)
        self._empty.setVisible(controller is None)
        self.left.list_battles()
        self.refresh()
        self.document_changed.emit()

    def _listen_to(self, controller: BattleController | None) -> None:
        for signal in self._heard:
            signal.disconnect(self.refresh)
        self._heard = (
            [controller.changed, controller.selection_changed, controller.orders.changed]
            if controller
            else []
        )
        self._suggestions.set_controller(controller)
        self.map.set_controller(controller)
        self.right.set_controller(controller)
        for signal in self._heard:
            signal.connect(self.refresh)

    def _show_card(self) -> None:
        controller = self.controller
        docked = controller.battle.stage == "set-up"
        self._inspecting &= bool(controller.selected)
        if controller.selected and (docked or self._inspecting):
            card = self.card
            card.show_selected(controller)
            if docked and card.parent() is not self.right:
                self.right.dock.addWidget(card)
            elif not docked and card.parent() is not self._field:
                card.setParent(self._field)
            card.show()
        elif self._card:
            self._card.hide()
        self._place_card()

    def _close_card(self) -> None:
        self.setFocus()
        self._inspecting = False
        if self.controller.battle.stage == "set-up":
            self.controller.select([])
        self._show_card()

    def _place_card(self) -> None:
        card = self._card
        if card and not card.isHidden() and (field := self._field).isAncestorOf(card):
            first = self.controller.selected[:1] if field is self.map else []
            in_the_way = any(self.map.point_of(figure.place).x() < card.width() + 40 for figure in first)
            left = field.width() - card.width() - 8 if in_the_way else 8
            card.setGeometry(left, 8, card.width(), min(card.sizeHint().height(), field.height() - 60))

    def _offer_figure_menu(self, point: QPoint, who: str = "") -> None:
        """With another figure selected, it starts with what that one could do to this."""
        menu, controller = new_menu(self), self.controller
        actor = controller.selected[0] if len(controller.selected) == 1 else None
        if who and actor and actor.id != who and controller.orders.can_order(actor):
            form = OrderForm(controller, actor.id)
            if offers := form.offers(controller.state.find(who)):
                menu.addAction(no_mnemonic(f"Order for {actor.name}:")).setEnabled(False)
                add_offers(menu, form, offers)
                menu.addSeparator()
                menu.addAction(no_mnemonic(f"{controller.state.find(who).name}:")).setEnabled(False)
        if who and all(figure.id != who for figure in controller.selected):
            controller.select([who])
        for action in figure_actions(self)[:-1]:
            if action.line_above:
                menu.addSeparator()
            checked = action.checked() if action.checked else None
            add_item(menu, f"{action.text}\t{key_name(action.shortcut)}", action.run, checked=checked)
        menu.popup(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        controller = self.workspace.battle
        if controller is None:
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            controller.orders.stop_rewriting()
            self._close_card()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            in_card = self._card is not None and self._card.isAncestorOf(self.focusWidget())
            if (controller.orders.is_open or controller.orders.rewriting) and not in_card:
                self.type_order()
            else:
                self.setFocus()
        elif controller.orders.rewriting or not (
            controller.battle.question and self.right.question.press(event.text())
        ):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()
