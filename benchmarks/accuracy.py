"""The model card's figures for a bundle: python benchmarks/accuracy.py LABELS [options]

LABELS is the folder that holds open/val.json and ears/val.json.
"""

import argparse
from pathlib import Path

import numpy as np
from crowds import crowd_frames

from edgeear_calibration.datasets import read_photos
from edgeear_export.scoring.answers import Answer, run_stage
from edgeear_export.scoring.evaluation import answer_labelled, score, score_by_source
from edgeear_export.targets import compiled_pipeline
from edgeear_runtime.bundle import Bundle

MOVES = [(1, 0, 1, 0), (-1, 0, -1, 0), (0, 1, 0, 1), (0, -1, 0, -1)]


def validation_photos(labels):
    tight = [p for p in read_photos([labels / "ears/val.json"]) if p.source == "fairface"]
    return read_photos([labels / "open/val.json"]) + tight


def turned_round(pipeline, answers):
    """The shares of the genders given that turn round, and to none, when boxes move a pixel."""
    topics, outcomes = pipeline.chain.topics, []
    with pipeline.chain.borrow() as steps:
        for answer in answers:
            frame, before = answer.photo.read(), answer.findings["genders"]
            for move in MOVES:
                ears = [e._replace(box=tuple(np.add(e.box, move))) for e in answer.findings["ears"]]
                moved = Answer(answer.photo, {"ears": ears})
                after = run_stage(*steps[-1], frame, moved, topics).findings["genders"]
                outcomes += [
                    (now.label != was.label, topics["genders"].answer(now) is None)
                    for was, now in zip(before, after, strict=True)
                    if topics["genders"].answer(was)
                ]
    return np.mean(outcomes, 0)


def given_and_right(answers, topics):
    """The share of the crops that get a gender by default, and of those that get it right."""
    said = [(topics["genders"].answer(a.findings["genders"][0]), a.photo.gender) for a in answers]
    right = [answer == truth for answer, truth in said if answer]
    return len(right) / len(said), np.mean(right)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--engine", help="by default the shipped bundle")
    parser.add_argument("--earvn", help="EarVN1.0's folder, for its test people")
    parser.add_argument("--nobody", nargs="+", default=[], help="videos that show nobody")
    options = parser.parse_args()
    photos = validation_photos(options.labels)
    others = crowd_frames(photos) + crowd_frames(photos, zoom=2)
    if options.earvn:
        others += [photo for photo in read_photos([options.earvn]) if photo.test_only]
    with compiled_pipeline(Bundle.read(options.engine)) as pipeline:
        topics = pipeline.chain.topics
        answers, more = answer_labelled(pipeline, photos), answer_labelled(pipeline, others)
        for name, scores in score_by_source(answers + more, topics).items():
            print(name, {key: value for key, value in vars(scores).items() if value})
        print("all photos that label heads:", score(answers, topics).heads)
        print(
            "a pixel's move: {:.2%} turn round, {:.2%} to none".format(
                *turned_round(pipeline, answers)
            )
        )
        if crops := [answer for answer in more if answer.photo.is_crop]:
            print(
                "crops: {:.3f} get a gender, {:.3f} rightly".format(*given_and_right(crops, topics))
            )
        for video in options.nobody:
            frames = (result.image for result in pipeline.stream(video))
            alarms = [bool(pipeline.people(frame) or pipeline(frame)) for frame in frames]
            print(f"{video}: {sum(alarms)} of {len(alarms)} frames show a person or an ear")


if __name__ == "__main__":
    main()
