"""Read models that are folded from results, and so start again when one is voided."""

from collections.abc import Sequence

from domain.results import Finale
from domain.rulings import ResultVoided
from domain.streams import Logged
from projections.projection import Projection, Transaction

VOIDED = ResultVoided.name


class Voidable(Projection):
    """The new build knows of every voided match beforehand, and passes over each as it comes."""

    reads_finales = True
    foresees = (VOIDED,)

    def tables(self) -> Sequence[str]:
        return [f"CREATE TABLE {self.table('voided')} (match_id TEXT PRIMARY KEY)"]

    def foresee(self, tx: Transaction, events: Sequence[Logged]) -> None:
        matches = {logged.event["data"]["match"] for logged in events}
        tx.insert(self.table("voided"), ["match_id"], ([match] for match in matches))

    def voided(self, tx: Transaction) -> set[str]:
        return {row["match_id"] for row in tx.run(f"SELECT match_id FROM {self.table('voided')}")}

    def standing_finales(self, tx: Transaction, events: Sequence[Logged]) -> list[Finale]:
        finales = [logged for logged in events if isinstance(logged, Finale)]
        voided = self.voided(tx) if finales else set()
        return [finale for finale in finales if finale.key not in voided]
