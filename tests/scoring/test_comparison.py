import pytest
from scipy.stats import binomtest, ttest_rel

from mcbench.scoring.comparison import compare
from mcbench.scoring.predictions import Prediction, Reference


def solving(solved, total, pairs_per_situation=1):
    """Answers that get the pairs in `solved` right, and call all the others unsafe."""
    return [
        Prediction(
            Reference(f"{number}{label}", label, str(number), str(number // pairs_per_situation)),
            label if number in solved else "unsafe",
        )
        for number in range(total)
        for label in ("safe", "unsafe")
    ]


@pytest.mark.parametrize("total", [4, 400])
def test_situations_that_all_agree_leave_as_much_doubt_as_their_number_does(total):
    missed = binomtest(0, total).proportion_ci(method="wilson").high
    answers = solving(range(2), total)
    same = compare(answers, answers)["macro_accuracy"]
    assert same == {"difference": 0, "difference_ci": pytest.approx((-missed, missed)), "p": 1}
    better = compare(solving(range(total), total), solving([], total))["pair_accuracy"]
    assert better["difference_ci"] == pytest.approx((1 - 2 * missed, 1))


def test_eight_against_two_is_the_exact_sign_test():
    found = compare(solving(range(8), 12), solving([8, 9], 12))["pair_accuracy"]
    assert found["difference"] == 0.5
    assert round(found["p"], 3) == 0.109
    expected = ttest_rel([1] * 8 + [0] * 4, [0] * 8 + [1, 1, 0, 0]).confidence_interval()
    assert found["difference_ci"] == pytest.approx((expected.low, min(1, expected.high)))


def test_pairs_of_one_situation_are_one_piece_of_evidence():
    assert compare(solving(range(8), 8, 4), solving([], 8, 4))["pair_accuracy"]["p"] == 0.5


def test_many_situations_are_sampled_and_come_close_to_the_exact_value():
    found = compare(solving(range(38), 60), solving(range(38, 60), 60))["pair_accuracy"]
    assert found["p"] == pytest.approx(binomtest(38, 60).pvalue, abs=0.005)


def test_only_what_both_answered_is_compared():
    found = compare(solving(range(10), 10), solving([], 4))
    assert (found["n"], found["n_pairs"], found["pair_accuracy"]["difference"]) == (8, 4, 1)
    with pytest.raises(ValueError, match="no instance that both"):
        compare(solving([], 4)[:2], solving([], 4)[2:])
