"""The player's sets of indices: choosing one, changing it, and what it is worth."""

from dataclasses import dataclass, replace
from pathlib import Path

from trainer.blackjack.counting.count import ALL_INDICES, IndexChoice, Method, PublishedIndices
from trainer.blackjack.counting.index_file import read_indices
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.systems import CountSystem, systems
from trainer.core.errors import ImpossibleInputError, quoted
from trainer.core.words import _
from trainer.practice.blackjack.count_settings import INDEX_SET, METHOD
from trainer.store.casino import CasinoTable, delete_record, records, save_record
from trainer.store.profile import Profile

MAX_NAME = 60
_FIRST_NAME = _("My indices")


@dataclass(frozen=True)
class IndexSet:
    label: str
    choice: IndexChoice

    @property
    def is_own(self) -> bool:
        return isinstance(self.choice, tuple)


def checked_name(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= MAX_NAME:
        raise ImpossibleInputError(
            _("It needs a name of 1 to {most} characters.").format(most=MAX_NAME)
        )
    return name


class IndexSets:
    """A set belongs to the count system that it was made for."""

    def __init__(self, profile: Profile) -> None:
        self._database, self._settings = profile.database, profile.settings

    @property
    def _method(self) -> Method:
        return self._settings[METHOD]

    @property
    def offered(self) -> list[IndexSet]:
        sets = [
            IndexSet(_("Computed: the best {count}").format(count=n), n) for n in (10, 22, 35, 50)
        ]
        sets.append(IndexSet(_("Computed: all"), ALL_INDICES))
        if self._method.system == systems()["Hi-Lo"]:
            sets.append(IndexSet(_("Illustrious 18 and Fab 4"), PublishedIndices.ILLUSTRIOUS_18))
        return sets + [
            IndexSet(row["name"], tuple(map(Index.parse, row["indices"].split())))
            for row in records(self._database, CasinoTable.INDEX_SETS)
            if row["tags"] == str(self._method.system)
        ]

    @property
    def chosen(self) -> IndexSet:
        choice, name = self._method.indices, self._settings[INDEX_SET]
        alike = [each for each in self.offered if each.choice == choice]
        return max(alike, key=lambda each: each.label == name, default=IndexSet(name, choice))

    def choose(self, chosen: IndexSet) -> None:
        self._settings[INDEX_SET] = chosen.label if chosen.is_own else ""
        self._settings[METHOD] = replace(self._method, indices=chosen.choice)

    def change_system(self, system: CountSystem) -> str:
        """Returns the words for a set that had to be put aside."""
        method, before = self._method, self.chosen
        if system == method.system or isinstance(method.indices, int):
            self._settings[METHOD] = replace(method, system=system)
            return ""
        self._settings[METHOD] = replace(method, system=system, indices=Method().indices)
        return _("{name} is a set for {system}, so the computed indices are in use.").format(
            name=before.label, system=method.system.name
        )

    def change(self, shown: tuple[Index, ...], old: Index | None, new: Index | None) -> None:
        """`shown` are the indices of the chosen set. A computed or published one is copied."""
        chosen = self.chosen
        kept = [each for each in shown if each != old]
        if new and any(each.question == new.question for each in kept):
            raise ImpossibleInputError(
                _("The set already has an index for this play: edit that one.")
            )
        name = chosen.label if chosen.is_own else self._free_name(_FIRST_NAME)
        self._save(name, (*kept, new) if new else tuple(kept))

    def import_file(self, path: Path) -> None:
        self._save(self._free_name(path.stem[: MAX_NAME - 4]), read_indices(path))

    def rename(self, name: str) -> None:
        name, chosen = checked_name(name), self.chosen
        if name != chosen.label and isinstance(chosen.choice, tuple):
            if name != self._free_name(name):
                raise ImpossibleInputError(
                    _("There is already a set named {text}.").format(text=quoted(name))
                )
            self._save(name, chosen.choice)
            self._forget(chosen)

    def delete(self) -> None:
        self._forget(self.chosen)
        self.choose(IndexSet("", Method().indices))

    def _save(self, name: str, indices: tuple[Index, ...]) -> None:
        row = {
            "name": name,
            "tags": str(self._method.system),
            "indices": " ".join(map(str, indices)),
        }
        save_record(self._database, CasinoTable.INDEX_SETS, row)
        self.choose(IndexSet(name, indices))

    def _forget(self, own: IndexSet) -> None:
        tags = str(self._method.system)
        delete_record(self._database, CasinoTable.INDEX_SETS, name=own.label, tags=tags)

    def _free_name(self, wanted: str) -> str:
        taken = {each.label for each in self.offered}
        names = (wanted, *(f"{wanted} {n}" for n in range(2, len(taken) + 3)))
        return next(name for name in names if name not in taken)
