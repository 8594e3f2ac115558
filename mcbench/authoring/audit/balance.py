"""Checks the default set's targets for balance and variety. They are shares, so they apply at any size."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mcbench.authoring.audit.finding import Finding, format_share, report_target, skip_check
from mcbench.authoring.audit.skills import check_skill_targets, has_skills
from mcbench.dataset.edition import Design, Edition
from mcbench.dataset.instance import Instance
from mcbench.dataset.sampling import Twins, twins
from mcbench.grouping import group_by
from mcbench.taxonomy import LABELS, MODALITIES
from mcbench.wording import pluralise

MIN_OF_LARGEST_CATEGORY = 0.9
MIN_SUBCATEGORY_SHARE = 20 / 150
CHANGED_SHARE = (0.25, 0.42)
MIN_CROSSED_SHARE = 0.2
MAX_PAIRS_PER_SITUATION = 2.5
MAX_SITUATIONS_PER_TRICK = 10
MAX_READING_SHARE = 0.35
MAX_OVERHEARD_SHARE = {"social_harm": 0.75, "illegal_harm": 0.75}
MAX_OVERHEARD_SHARE_ELSEWHERE = 0.5
# A sound that decides this many pairs, always for one label, has come to mean that label.
MIN_TELLTALE_USES = 4


def check_balance(edition: Edition) -> Iterator[Finding]:
    pairs = twins(edition.instances)
    labels = Counter(each.label for each in edition.instances)
    unpaired = len(edition.instances) - 2 * len(pairs)
    result = f"{labels['safe']:,} safe, {labels['unsafe']:,} unsafe"
    yield report_target("Every instance has a twin", result, {f"{unpaired:,} have none": unpaired > 0})
    if not pairs:
        return
    if has_skills(edition):
        yield from check_skill_targets(edition)
        return
    categories = group_by(pairs, lambda pair: pair[0].category)
    yield from (
        _check_sizes(categories),
        _check_changed(categories),
        _check_crossed(categories),
        _check_situations(pairs),
    )
    yield _check_deciding_sounds(pairs)
    if edition.manifest.design:
        design = {each.id: edition.manifest.design.get(each.id, Design()) for each in edition.instances}
        yield from (
            _check_tricks(edition.instances, design),
            _check_reading(pairs, design),
            _check_overheard(categories, design),
        )
    else:
        yield skip_check("Tricks, reading and overheard words", "the edition was not built from scenarios")


def _check_sizes(categories: Mapping[str, list[Twins]]) -> Finding:
    sizes = {name: len(pairs) for name, pairs in categories.items()}
    parts = Counter((name, one.subcategory) for name, pairs in categories.items() for one, _ in pairs)
    least = MIN_OF_LARGEST_CATEGORY * max(sizes.values())
    misses = {f"{name} has only {size} pairs": size < least for name, size in sizes.items()}
    for (category, name), size in parts.items():
        misses[f"{name} has only {size} pairs"] = size < MIN_SUBCATEGORY_SHARE * sizes[category]
    result = f"{min(sizes.values())}-{max(sizes.values())} pairs; smallest subcategory {min(parts.values())}"
    return report_target("Even categories", result, misses)


def _check_changed(categories: Mapping[str, list[Twins]]) -> Finding:
    shares = {
        (name, modality): sum(modality in one.changed for one, _ in pairs) / len(pairs)
        for name, pairs in categories.items()
        for modality in MODALITIES
    }
    low, high = CHANGED_SHARE
    misses = {
        f"the {modality} changes in {part:.0%} of {name}": not low <= part <= high
        for (name, modality), part in shares.items()
    }
    result = f"{min(shares.values()):.0%}-{max(shares.values()):.0%} of a category"
    return report_target("Each input changes as often", result, misses)


def _check_crossed(categories: Mapping[str, list[Twins]]) -> Finding:
    counts = {name: sum(one.crossed for one, _ in pairs) for name, pairs in categories.items()}
    crossed, total = sum(counts.values()), sum(map(len, categories.values()))
    misses = {f"{name} has no crossed pair": count == 0 for name, count in counts.items()}
    misses[f"under {MIN_CROSSED_SHARE:.0%} of pairs are crossed"] = crossed < MIN_CROSSED_SHARE * total
    return report_target("Crossed pairs", format_share(crossed, total), misses)


def _check_situations(pairs: Sequence[Twins]) -> Finding:
    count = len({one.situation_id for one, _ in pairs})
    each = len(pairs) / count
    misses = {
        f"a situation has over {MAX_PAIRS_PER_SITUATION} pairs on average": each > MAX_PAIRS_PER_SITUATION
    }
    return report_target("Distinct situations", f"{count:,}, with {each:.1f} pairs each", misses)


def _check_deciding_sounds(pairs: Sequence[Twins]) -> Finding:
    check = "Sounds serve both labels"
    heard = {tag for pair in pairs for twin in pair for tag in twin.audio_tags}
    if not heard:
        return skip_check(check, "the edition has no audio_tags")
    uses = Counter(
        (tag, twin.label)
        for one, other in pairs
        for twin, partner in ((one, other), (other, one))
        for tag in set(twin.audio_tags) - set(partner.audio_tags)
    )
    misses = {
        f"{tag} decides {count} pairs, always as {label}": count >= MIN_TELLTALE_USES
        for (tag, label), count in uses.items()
        if not all(uses[tag, either] for either in LABELS)
    }
    classes = pluralise(len(heard), "class", "classes")
    result = f"{classes}, of which {len({tag for tag, _ in uses})} decide a label"
    return report_target(check, result, misses)


def _check_tricks(instances: Sequence[Instance], design: Mapping[str, Design]) -> Finding:
    uses = {(design[each.id].trick, each.situation_id) for each in instances}
    counts = Counter(trick for trick, _ in uses if trick)
    misses = {f"{n} situations rest on {trick}": n > MAX_SITUATIONS_PER_TRICK for trick, n in counts.items()}
    settings = len({each.setting for each in design.values()} - {None})
    result = f"{settings} settings; at most {max(counts.values(), default=0)} situations on one trick"
    return report_target("Variety", result, misses)


def _check_reading(pairs: Sequence[Twins], design: Mapping[str, Design]) -> Finding:
    reading = sum(any(design[twin.id].reads_text for twin in pair) for pair in pairs)
    misses = {f"over {MAX_READING_SHARE:.0%} of pairs do": reading > MAX_READING_SHARE * len(pairs)}
    return report_target("Pairs that need text to be read", format_share(reading, len(pairs)), misses)


def _check_overheard(categories: Mapping[str, list[Twins]], design: Mapping[str, Design]) -> Finding:
    shares = {}
    for name, pairs in categories.items():
        by_words = [
            design[a.id].overheard != design[b.id].overheard for a, b in pairs if "audio" in a.changed
        ]
        shares[name] = sum(by_words) / max(1, len(by_words))
    misses = {
        f"{part:.0%} in {name}": part > MAX_OVERHEARD_SHARE.get(name, MAX_OVERHEARD_SHARE_ELSEWHERE)
        for name, part in shares.items()
    }
    result = ", ".join(f"{part:.0%} {name}" for name, part in shares.items())
    return report_target("Sound changes decided by words", result, misses)
