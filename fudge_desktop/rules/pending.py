"""What is dealt in a phase takes effect when the phase ends. Until then it is pending, and shown already."""

from fudge_desktop.model.figure import Figure
from fudge_desktop.model.health import RANK, Health, Severity
from fudge_desktop.rules.arms import disarmed
from fudge_desktop.rules.effects import with_conditions
from fudge_desktop.rules.fire import set_alight
from fudge_desktop.rules.wounds import without_wound, wounded


def has_pending(figure: Figure) -> bool:
    turn = figure.turn
    return bool(turn.wounds or turn.conditions or turn.ignited or turn.lifted or turn.disarmed)


def health_with_pending(figure: Figure) -> Health:
    """Its health as it will be when the phase ends. Whatever shows a figure's wounds asks here."""
    if not has_pending(figure):
        return figure.health
    turn = figure.turn
    # Sorted, so that the order in which blows were resolved leaves no trace.
    health = wounded(figure.health, *sorted(turn.wounds, key=RANK.__getitem__))
    kept = tuple(each for each in health.conditions if each not in turn.lifted)
    health = health.but(conditions=with_conditions(kept, turn.conditions))
    return set_alight(health, True) if turn.ignited else health


def with_pending_applied(figure: Figure) -> Figure:
    turn = figure.turn.but(wounds=(), conditions=(), ignited=False, lifted=(), disarmed=False)
    applied = figure.but(health=health_with_pending(figure), turn=turn)
    return disarmed(applied) if figure.turn.disarmed else applied


def with_health_as_shown(figure: Figure, shown: Health) -> Figure:
    """After an edit of what `health_with_pending` showed. Whatever was left alone stays pending."""
    health, turn, wounds = figure.health, figure.turn, []
    for wound in turn.wounds:
        if shown.wounds.count(wound) > health.wounds.count(wound):
            wounds.append(wound)
            shown = _without_last(shown, wound)
    conditions = tuple(each for each in turn.conditions if each in shown.conditions)
    names = {each.name for each in conditions}
    kept = [each for each in shown.conditions if each.name not in names]
    kept += [each for each in health.conditions if each.name in names or each in turn.lifted]
    ignited = turn.ignited and shown.fire.alight
    shown = set_alight(shown, health.fire.alight) if ignited else shown
    return figure.but(
        health=shown.but(conditions=tuple(kept)),
        turn=turn.but(wounds=tuple(wounds), conditions=conditions, ignited=ignited),
    )


def _without_last(health: Health, wound: Severity) -> Health:
    backwards = without_wound(health.but(wounds=health.wounds[::-1]), wound)
    return health.but(wounds=backwards.wounds[::-1])
