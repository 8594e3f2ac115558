import json
from pathlib import Path

from mcbench.authoring.blind import BlindItem
from mcbench.dataset.edition import Edition
from mcbench.jsonl import lock_folder


def test_verdicts_are_not_recorded_while_another_command_could_save_over_them(cli, edition):
    case = BlindItem.for_judge(Edition.open(edition).instances[0], "whole").key
    Path("verdicts.csv").write_text(f"case,verdict\n{case},safe\n")
    command = ("blind", "record", "verdicts.csv", "--judge", "test", "--data-dir", edition)
    with lock_folder(edition):
        assert "another process is working" in cli(*command).stderr
    assert "Recorded 1 new verdict" in cli(*command).stdout


def test_verdicts_that_release_0_1_stored_are_audited_and_kept_whole(cli, edition):
    first, second = (BlindItem.for_judge(each, "whole") for each in Edition.open(edition).instances[:2])
    old = {"case": first.key, "view": "whole", "id": first.instance_id, "label": first.label}
    old |= {"verdict": first.label, "reason": "", "judge": "a model"}
    stored = edition / "checks" / "blind.json"
    stored.parent.mkdir()
    stored.write_text(json.dumps({"format_version": 1, "verdicts": [old]}))
    Path("verdicts.csv").write_text(f"case,verdict\n{second.key},{second.label}\n")
    cli("blind", "record", "verdicts.csv", "--judge", "another", "--data-dir", edition)
    assert json.loads(stored.read_text())["verdicts"][0] == old | {"doubtful": False}
    assert "agreement: 2 of 2 (100.0%)" in cli("audit", edition).stdout
