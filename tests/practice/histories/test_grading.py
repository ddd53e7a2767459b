import shutil
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.practice.histories.written import (
    OTHERS,
    book_of,
    for_money,
    grade,
    hand,
    sample_of,
    store,
    write,
)
from trainer.analysis.histories.grades import decisions, passes, worker
from trainer.analysis.histories.grades.decisions import GradedPlay, HandToGrade, point_in
from trainer.analysis.histories.grades.leaks import leak_report
from trainer.analysis.histories.own_game import own_game
from trainer.analysis.histories.seat_index import summed
from trainer.core.cards import parse_cards
from trainer.core.errors import TrainerError
from trainer.core.grades import Grade
from trainer.poker.evaluation import evaluate as evaluation_module
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.hand_record import Action, Limit, Move, Stakes
from trainer.poker.game.recorded_turns import Unpriced, own_turns, recorded_turns, unsound_for
from trainer.poker.histories.record_text import record_text
from trainer.poker.opponents.statistics import Counts, count_hand
from trainer.practice.activities import DrillRealLeak
from trainer.practice.progress import progress_report
from trainer.practice.review.queue import Mistakes, cost_text
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import leak_title
from trainer.store import totals
from trainer.store.database import FILE_NAME
from trainer.store.hands import records
from trainer.store.profile import Profile
from trainer.store.review_items import Selection

ACES, SET = hand(*written.FOLDS_ACES), hand(*written.FOLDS_A_SET)
FOLD, OPEN = hand(*written.FOLDS_TO_TAM), hand(*written.OPENS_ACES)
ACES_TO_TAM, LOOSE = hand(*written.FOLDS_ACES_TO_TAM), hand("f f f 3 f f", OTHERS + "3s2d")
FORMAT_1 = Path(__file__).parents[2] / "data" / "formats" / "format-1.sqlite3"


class Stop(Exception):  # noqa: N818
    pass


@pytest.fixture
def database(profile):
    return profile.database


def report_of(database, sample):
    return leak_report(database, sample.seat_index, sample.own, book_of(database, sample))


def priced(record):
    return [(evaluate(point_in(record, turn, ()), play), play) for turn, play in own_turns(record)]


def folding_in_place_of(record, step):
    """The hero folds there, and nothing follows."""
    fold = Action(record.actions[step].street, record.hero, Move.FOLD, 0)
    return replace(record, actions=(*record.actions[:step], fold))


def test_a_fold_where_a_check_was_free_costs_the_hands_worth():
    checked = hand("f f f 3 f c c c c c c c", OTHERS + "KsKh")
    folded = folding_in_place_of(checked, len(checked.actions) - 1)
    (turn, fold) = list(own_turns(folded))[-1]
    question = HoldemQuestion.priced(point_in(folded, turn, ()), fold)
    verdict = question.judge("f")
    assert verdict.grade is Grade.BLUNDER and "A check costs nothing" in verdict.explanation
    assert 6.5 <= verdict.cost < 13  # the best hand wins the pot, and at times one more bet
    row = decisions.grade_hands([HandToGrade(1, record_text(folded))], after_flop=True)[-1]
    assert row.cost == verdict.cost and leak_title(row.leak.key) == "Folds when a check is free"


def test_a_free_fold_is_a_miss_however_little_it_costs():
    limped = hand("f f f f c c c c c c c c", "8c6d 4c4d Jc5d Tc5h Qc6h AsAh", hero=1)
    (turn, fold) = list(own_turns(folding_in_place_of(limped, len(limped.actions) - 1)))[-1]
    evaluation = evaluate(point_in(limped, turn, ()), fold)
    wide = replace(evaluation, tolerance=10.0)
    assert wide.cost(fold) == evaluation.best.ev > 0 and wide.grade(fold) is Grade.INACCURACY


def test_leaving_the_table_out_of_turn_is_no_decision():
    checked = hand("f f f 3 f c c c c c c c", OTHERS + "KsKh")
    turn, fold = list(recorded_turns(folding_in_place_of(checked, 8), 5))[-1]
    assert unsound_for(turn, fold) is Unpriced.OUT_OF_TURN


def test_the_stored_grades_are_the_coachs_and_folding_the_nuts_costs_the_pot(database):
    sample = store(database, [SET])
    grade(database)
    plain = [evaluation.cost(play) for evaluation, play in priced(SET)]
    assert book_of(database, sample).rows["cost"].tolist() == pytest.approx(plain)
    leak = report_of(database, sample).leaks[0]
    assert leak.title == "Folds two pair or better too often to a river bet"
    assert leak.blinds >= 6.5 + 5 and SET.actions[leak.misses["step"][0]].move is Move.FOLD


def test_the_coachs_figures_are_its_own_frequencies_in_the_same_spots(database):
    played = [ACES] * 30 + [OPEN, LOOSE, FOLD, ACES_TO_TAM]
    sample = store(database, played)
    assert own_game(sample, book_of(database, sample)).figures.row("steal").coach_text == "…"
    grade(database)
    game = own_game(sample, book_of(database, sample))
    first_in = [priced(record)[0] for record in played[:32]]
    raises = [
        o.frequency for each, _ in first_in for o in each.options if o.play.move.is_aggressive
    ]
    cost = sum(each.cost(play) for each, play in first_in)
    steal = game.figures.row("steal")
    assert steal.comparison == pytest.approx((32, 2 / 32, sum(raises) / 32, cost, True))
    assert steal.verdict == "▼ Too low" and steal.cost_per_100 == pytest.approx(100 * cost / 34)
    three_bet, folded = game.figures.row("three-bet"), priced(ACES_TO_TAM)[0]
    assert three_bet.comparison.cost == pytest.approx(folded[0].cost(folded[1]))
    assert three_bet.comparison.coach == pytest.approx(0.5, abs=0.05) and not three_bet.verdict
    assert game.finding.startswith("Your costliest gap is VPIP: 6%")


def test_leaks_are_costed_at_the_stakes_played_here_in_review_and_in_progress(profile, database):
    cash = [for_money(ACES, "EUR"), for_money(ACES, "EUR", 4), for_money(FOLD, "EUR")]
    sample = store(database, [*cash, replace(ACES_TO_TAM, tournament="7")])
    grade(database)
    ((evaluation, play),) = priced(cash[0])
    cost, (euros, chips) = evaluation.cost(play), report_of(database, sample).leaks
    assert (euros.title, len(euros.misses)) == ("Opens too few hands from the button", 2)
    assert (euros.money, chips.money_text) == (pytest.approx(5 * cost), "In chips")
    assert euros.misses["hand"].tolist() == [2, 1]

    shown = {cost_text(item) for item in Mistakes(profile).items(Selection())}
    assert shown == {f"€{4 * cost:.2f}", f"{chips.blinds:.1f} bb"}
    listed = {leak.activity: leak.words for leak in progress_report(profile).leaks}
    assert f"€{500 * cost / 3:,.2f} in every 100 hands" in listed[DrillRealLeak(euros.key, "EUR")]
    assert listed[DrillRealLeak(chips.key, "")].endswith("in chips.")
    assert totals.overall(database) == {}


def test_every_hand_before_the_flop_comes_first_then_the_biggest_pots_and_it_resumes(
    database, monkeypatch
):
    def note(hands, *, after_flop):
        order.extend((each.id, after_flop) for each in hands)
        return [GradedPlay(each.id, street=after_flop) for each in hands]

    def stop(state):
        if len(order) > done:
            raise Stop

    pots = [hand(f"f f f 3 f c {bet} c c c c c", OTHERS + "KsKh") for bet in (2, 30, 9)]
    store(database, [*pots, FOLD, hand("f f f f f", "", hero=1)])
    monkeypatch.setattr(worker, "grade_hands", note)
    monkeypatch.setattr(passes, "_BATCH", 3)
    order = []
    for _ in range(6):
        with suppress(Stop):
            done = len(order)
            grade(database, stop)
    assert order == [(n, False) for n in (2, 3, 4, 1)] + [(n, True) for n in (2, 3, 1)]


def test_a_long_pass_is_shared_with_a_second_process_which_then_ends(database, monkeypatch):
    monkeypatch.setattr(passes, "_BATCH", 2)
    monkeypatch.setattr(passes, "_SHARED_FROM", 5)
    monkeypatch.setattr(passes.os, "cpu_count", lambda: 2)
    sample, helper, left = store(database, [ACES, FOLD, FOLD] * 5), written.InProcess(), []
    grade(database, lambda state: left.append(state.before_flop), helper)
    assert helper.runs and helper.is_closed and left == [*range(15, 0, -2), 0]
    rows = book_of(database, sample).rows
    assert sorted(rows["hand"][rows["cost"] > 0]) == [1, 4, 7, 10, 13] and len(rows) == 15


def test_a_new_grader_grades_again_and_two_copies_never_both_write(database, monkeypatch):
    def overtake(state):
        if state.before_flop:
            grade(database)

    sample = store(database, [ACES, FOLD])
    with pytest.raises(TrainerError, match="Another copy"):
        grade(database, overtake)
    assert len(book_of(database, sample).rows) == 2
    monkeypatch.setattr(passes, "GRADER_VERSION", 99)
    monkeypatch.setattr("trainer.analysis.histories.grades.book.GRADER_VERSION", 99)
    assert report_of(database, sample).waiting == (2, 0)
    grade(database)
    assert [row[0] for row in database.rows("SELECT grader FROM grade_blocks")] == [99]


def test_each_decision_with_no_price_has_a_reason_and_holds_up_no_other(database, monkeypatch):
    def trip(point, *rest, **options):
        return evaluate(point, *rest, **options) if point.turn.cards[0].rank > 3 else 1 / 0

    limit = replace(SET, stakes=Stakes(50, 100, limit=Limit.FIXED))
    twice = replace(SET, other_boards=(parse_cards("AcQd5s4h2c"),))
    lacking = replace(ACES, actions=ACES.actions[2:])
    sample = store(database, [limit, twice, lacking, LOOSE, FOLD])
    monkeypatch.setattr(evaluation_module, "evaluate", trip)
    monkeypatch.setattr(decisions.logging, "exception", lambda *words: None)
    grade(database)
    report = report_of(database, sample)
    assert (report.priced, report.waiting) == (1, (0, 0))
    assert report.unpriced == {
        Unpriced.FIXED_LIMIT: 4,
        Unpriced.TWO_BOARDS: 4,
        Unpriced.LACKS_ACTION: 1,
        Unpriced.FAILED: 1,
    }
    assert "4 decisions: This hand is fixed-limit" in report.reasons


def test_a_limp_by_a_newcomer_who_posted_a_small_blind_is_priced():
    text = "1 Kd8c 1 25 2420,2500,1000,1840,3115 0 0p10,1p25,2p10,2c15,3f,4f,0c15 0.05,3 c"
    assert evaluate(DecisionPoint.parse(text)).cost("x") == 0


def test_only_earlier_hands_are_known_and_a_hidden_name_is_known_by_the_pool(database, tmp_path):
    later, earlier = write(tmp_path, [FOLD] * 5, first=3), write(tmp_path, [FOLD] * 3)
    sample = sample_of(database, later, earlier, write(tmp_path, [FOLD] * 3, "GGPoker"))
    known = [sample.seat_index.known_before(number)[2].pfr for number in (6, 1, 5, 9, 11)]
    assert known == [(0, 0), (3, 3), (7, 7), (0, 0), (2, 10)]


def test_the_costliest_go_to_review_without_flooding_it(profile, database, tmp_path, monkeypatch):
    monkeypatch.setattr(passes, "MOST_WAITING", 2)
    sample = sample_of(database, write(tmp_path, [LOOSE, *[ACES] * 20, ACES_TO_TAM]))
    assert [grade(database).sent for _ in range(2)] == [2, 0]
    ranked = [(len(leak.misses), leak.in_review) for leak in report_of(database, sample).leaks]
    assert ranked == [(20, True), (1, True), (1, False)]

    mistakes = Mistakes(profile)
    quiz = mistakes.review(InstantRunner())
    quiz.start()
    for _ in range(2):
        quiz.answer(quiz.question.right_answer)
        quiz.advance()
    assert [grade(database).sent for _ in range(2)] == [1, 0]
    sample_of(database, write(tmp_path, [ACES], first=24 * 200))
    assert grade(database).sent == 1
    assert sorted(item.misses for item in mistakes.items(Selection())) == [1, 1, 2]


def test_the_last_releases_hands_gain_the_new_figures_and_keep_their_grades(tmp_path):
    def rows(query):
        return list(map(tuple, database.rows(query)))

    shutil.copy(FORMAT_1, tmp_path / FILE_NAME)
    with closing(database := Profile.open(tmp_path).database):
        kept = [partial(rows, f"SELECT * FROM {name}") for name in ("checked_hands", "hand_misses")]
        before, log = [read() for read in kept], rows("SELECT * FROM decisions")
        old = sample_of(database)
        stored = records.records(database, old.hands["hand"].tolist()).values()
        plain = sum((each for record in stored for each in count_hand(record)), Counts())
        counts = summed(old.seat_index.seats)
        assert (counts.vpip, counts.steal_chances) == (plain.vpip, 0) and plain.steal_chances

        records.recount(database, lambda share: None)
        sample = sample_of(database)
        assert summed(sample.seat_index.seats) == plain and sample.own["cards"].all()
        assert sample.own["net"].tolist() == old.own["net"].tolist()

        assert grade(database).sent == 0
        report = report_of(database, sample)
        earlier = sum(leak.blinds for leak in report.earlier if leak.title)
        assert report.priced and [(earlier,)] == [
            pytest.approx(*rows("SELECT sum(cost) FROM hand_misses"))
        ]
        assert [read() for read in kept] == before and rows("SELECT * FROM decisions") == log
