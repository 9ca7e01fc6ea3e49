from edgeear_runtime.specs import ClassifierSpec
from edgeear_runtime.tracking import Track, Tracker

SPEC = ClassifierSpec("", ("female", "male"), (64, 96))


def ear(x):
    return x, 0, x + 20, 50


def test_ids_follow_ears_through_a_gap_and_are_never_reused():
    tracker = Tracker()
    assert [t.id for t in tracker.match([ear(0), ear(200)])] == [1, 2]
    tracker.match([])
    assert [t.id for t in tracker.match([ear(225), ear(25), ear(500)])] == [2, 1, 3]
    for _ in range(20):
        tracker.match([])
    assert tracker.match([ear(25)])[0].id == 4
    assert Tracker(after=tracker).match([ear(25)])[0].id == 5


def test_gender_does_not_flicker_but_does_recover():
    track, shown = Track(1, ear(0)), []
    for female in [0.9, 0.8, 0.4, 0.9, 0.45, 0.7, 0.6, 0.8] + [0.02] * 12:
        track.observe([female, 1 - female], SPEC)
        shown.append(track.gender)
    assert set(shown[:8]) == {"female"}
    assert shown[-1] == "male"


def test_answers_are_dropped_when_the_classifier_changes():
    tracker = Tracker()
    tracker.match([ear(0)], judge="old")[0].observe([0.9, 0.1], SPEC)
    (track,) = tracker.match([ear(0)], judge="new")
    assert (track.id, track.gender, track.is_due) == (1, None, True)


def test_video_keeps_one_id_and_classifies_few_frames(pipeline, video, monkeypatch):
    engine, runs = pipeline.classifier.engine, []
    run = engine.run
    monkeypatch.setattr(engine, "run", lambda shape: runs.append(shape) or run(shape))
    best = [result.ears[0] for result in pipeline.stream(video)]
    assert len({(ear.track, ear.gender) for ear in best}) == 1
    assert 0 < len(runs) < len(best) / 3
