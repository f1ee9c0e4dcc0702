"""The lab's state: the fight, its variants, and the simulation that fills in their tallies."""

from fudge_desktop.controllers.app.workspace import Workspace
from fudge_desktop.controllers.battle.controller import BattleController
from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.controllers.common.notifier import Notifier
from fudge_desktop.controllers.lab.encounter import Encounter
from fudge_desktop.controllers.lab.replay import Replay
from fudge_desktop.controllers.lab.variants import Comparison, Variant, foes_in, variants
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.play.line_up import GAP
from fudge_desktop.play.simulator import MOST_FIGHTS, Simulation, Workers, usual_workers
from fudge_desktop.play.tally import Tally
from fudge_desktop.play.trial import ROUND_LIMIT, Trial
from fudge_desktop.rules.odds.lethality import Caution, Lethality, Threat, lethality

__all__ = ["GAP", "MOST_FIGHTS", "ROUND_LIMIT", "Caution", "Lab", "Lethality", "Tally", "Threat"]

_RECORDING_SECONDS = 0.03


class Lab:
    """Change `encounter`, `comparison` or `foe`, and then `refresh`. While it is `busy`, keep polling."""

    def __init__(self, workspace: Workspace, campaign: Campaign) -> None:
        self.changed: Notifier[[]] = Notifier()  # the fight, or anything about it
        self.progressed: Notifier[[]] = Notifier()
        self.encounter = Encounter(campaign, workspace.battle_id)
        self.comparison: Comparison = "nothing"
        self.foe = -1
        self.fights = 1_000
        self.seed = 1
        self.battle: Battle | None = None
        self.foes: dict[int, str] = {}
        self.variants: list[Variant] = []
        self.tallies: list[Tally] = []
        self.why_not = ""  # the reason that there is nothing to play
        self.simulation: Simulation | None = None
        self._workspace = workspace
        self._workers = Workers(usual_workers())
        self._replay: Replay | None = None
        self.refresh()

    @property
    def running(self) -> bool:
        return bool(self.simulation and self.simulation.running)

    @property
    def busy(self) -> bool:
        return self.running or self._replay is not None

    def refresh(self) -> None:
        """Looks at the campaign again. Results stay only as long as they are about the same fight."""
        if not self.running:
            self.encounter.follow(self._workspace.battle_id)
        try:
            starts = self.encounter.starts()
            foes = foes_in(starts[0])
            same_kind = (seat for seat, name in foes.items() if name == self.foes.get(self.foe))
            self.foe = next(same_kind, next(iter(foes)))
            self.battle, self.foes, self.why_not = starts[0], foes, ""
            wanted = variants(starts, self.comparison, self.foe)
        except Refused as refusal:
            self.battle, self.foes, self.why_not, wanted = None, {}, str(refusal), []
        if wanted != self.variants:
            self.cancel()
            self.variants, self.simulation = wanted, None
            self.tallies = [Tally(variant.starts[0]) for variant in wanted]
        self.changed.emit()

    def lethality(self) -> list[tuple[str, Lethality]]:
        """One for each set of rules among the variants, with its title if there are several."""
        if self.battle and self.comparison in ("nothing", "numbers"):
            return [("", lethality(self.battle.figures, self.battle.rules))]
        return [(title, lethality(starts[0].figures, starts[0].rules)) for title, starts in self.variants]

    def warm_up(self) -> None:
        """Starts the workers, so that the first fights need not wait for them."""
        self._workers.start()

    def run(self) -> None:
        self.refresh()
        if self.why_not:
            raise Refused(self.why_not)
        self.cancel()
        trials = [Trial(variant.starts, self.seed) for variant in self.variants]
        self.simulation = Simulation(trials, self.fights, self._workers)
        self.tallies = self.simulation.tallies
        self.poll()

    def cancel(self) -> None:
        if self.simulation and self.simulation.running:
            self.simulation.cancel()
            self.progressed.emit()

    def watch(self, variant: int, number: int) -> None:
        """Opens a fight that has been counted on the battle screen, as soon as it is recorded."""
        if not self.simulation or number not in self.tallies[variant].fights:
            raise Refused(f"Fight {number} has not been played.")
        self._replay = Replay(self.simulation.trials[variant], number, self.encounter.images)
        self.poll()

    def poll(self) -> None:
        try:
            if self.simulation:
                self.simulation.poll()
            replay, self._replay = self._replay, None
            if replay and replay.advance(_RECORDING_SECONDS):
                self._workspace.show_battle(BattleController(replay.document))
                self._workspace.go_to("battle")
            else:
                self._replay = replay
        finally:
            self.progressed.emit()

    def close(self) -> None:
        self.cancel()
        self._replay = None
        self._workers.stop()
