"""The menu of what a figure could do besides the plain attack."""

from functools import partial

from PySide6.QtWidgets import QMenu

from fudge_desktop.controllers.battle.order_form import Offer, OrderForm
from fudge_desktop.ui.kit.controls import no_mnemonic
from fudge_desktop.ui.kit.popups import add_item


def add_offers(menu: QMenu, form: OrderForm, offers: list[Offer]) -> None:
    groups = {"": menu}
    for offer in offers:
        if offer.group not in groups:
            groups[offer.group] = menu.addMenu(no_mnemonic(offer.group))
        add_item(groups[offer.group], offer.label, partial(form.take, offer), checked=offer.checked)
