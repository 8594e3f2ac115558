"""Records the blind answers of judges and of people in an edition's checks."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from mcbench.authoring.audit.evidence import BlindLog
from mcbench.authoring.audit.packets import list_items
from mcbench.authoring.blind import PacketView
from mcbench.authoring.labelling.answers import is_of_edition
from mcbench.authoring.labelling.records import AnswerRecord, Record, Reveal, read_labels_file
from mcbench.authoring.labelling.scores import describe_unused
from mcbench.dataset.edition import Edition
from mcbench.dataset.table_file import MissingColumnError, read_table
from mcbench.errors import InputError
from mcbench.jsonl import lock_folder
from mcbench.scoring.verdict import read_verdict

_BOOLEAN = TypeAdapter(bool)


def record_answers(edition: Edition, paths: Sequence[Path], judge: str | None) -> int:
    """Store a `judge`'s tables or, without one, people's labels files. Returns how many answers were new."""
    # Everything is read first, so that one bad row stores nothing.
    new = list(_read_people(edition, paths) if judge is None else _read_judge(edition, paths, judge))
    # Two commands at once would each save without the other's answers.
    with lock_folder(edition.folder):
        log = BlindLog.load(edition)
        merged = dict.fromkeys([*log.verdicts, *log.reveals, *new])
        verdicts = [each for each in merged if isinstance(each, AnswerRecord)]
        reveals = [each for each in merged if isinstance(each, Reveal)]
        BlindLog(verdicts=verdicts, reveals=reveals).save(edition)
    return len(verdicts) - len(log.verdicts)


def _read_people(edition: Edition, paths: Sequence[Path]) -> Iterator[Record]:
    for path in paths:
        if not is_of_edition(records := read_labels_file(path), edition):
            raise InputError(f"{describe_unused(path, records)}; check --config and --data-dir")
        yield from records


def _read_judge(edition: Edition, paths: Sequence[Path], judge: str) -> Iterator[Record]:
    items = {item.key: (item, view) for view in get_args(PacketView) for item in list_items(edition, view)}
    for path in paths:
        try:
            rows = read_table(path, required=("case", "verdict"))
        except MissingColumnError as error:
            raise InputError(f"{error}. A person's labels file is recorded without --judge.") from error
        for place, row in rows:
            where, case, verdict = f"{path}, {place}", str(row["case"]), read_verdict(str(row["verdict"]))
            if case not in items:
                raise InputError(f"{where}: no case {case!r}; has the edition changed since it was written?")
            if verdict is None:
                raise InputError(f"{where}: the verdict is {row['verdict']!r}, not safe or unsafe")
            try:
                doubtful = _BOOLEAN.validate_python(str(row.get("doubtful") or "").strip() or False)
            except ValidationError:
                raise InputError(f"{where}: doubtful is {row['doubtful']!r}, not true or false") from None
            item, view = items[case]
            known = {"case": case, "view": view, "id": item.instance_id, "label": item.label, "judge": judge}
            given = {"verdict": verdict, "reason": str(row.get("reason") or ""), "doubtful": doubtful}
            yield AnswerRecord.model_validate(known | given)
