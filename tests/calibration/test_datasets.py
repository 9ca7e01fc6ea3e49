import codecs
import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgeear_calibration import sampling
from edgeear_calibration.datasets import Photo, read_photos
from edgeear_runtime.errors import DataError

JPEG = cv2.imencode(".jpg", np.zeros((100, 200, 3), np.uint8))[1].tobytes()
BOX, LINE = (40, 10, 80, 70), "0 0.3 0.4 0.2 0.6"


def coco(file_name, category=1, categories=({"id": 1, "name": "ear"},), **extra):
    annotation = {"image_id": 0, "category_id": category, "bbox": [40, 10, 40, 60], **extra}
    images = [{"id": 0, "file_name": file_name}]
    return json.dumps({"images": images, "categories": categories, "annotations": [annotation]})


def lay_out(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


LAYOUTS = {
    "ultralytics": {
        "data.yaml": "path: /gone\ntrain: images/train\nval: images/train\ntest:\nnames:\n  0: ear",
        "images/train/a.jpg": JPEG,
        "labels/train/a.txt": LINE,
    },
    "roboflow yolo": {
        "data.yaml": "train: ../train/images\nval: ../valid/images\nnc: 1\nnames: ['ear']",
        "train/images/a.rf.1f.jpg": JPEG,
        "train/labels/a.rf.1f.txt": "0 0.2 0.1 0.4 0.3 0.3 0.7",
    },
    "windows yolo": {
        "data.yaml": codecs.BOM_UTF8 + b"train: images\\train\r\nnames: [ear]\r\n",
        "images/train/a.JPG": JPEG,
        "images/train/Thumbs.db": "",
        "labels/train/a.txt": codecs.BOM_UTF8 + LINE.replace(" ", "\t").encode() + b" \r\n\r\n",
    },
    "cvat yolo": {"obj.names": "ear\n", "obj_train_data/a.jpg": JPEG, "obj_train_data/a.txt": LINE},
    "cvat ultralytics": {
        "data.yaml": "Train: Train.txt\nnames:\n  0: ear\npath: .",
        "Train.txt": "data/images/Train/a.jpg\n",
        "images/Train/a.jpg": JPEG,
        "labels/Train/a.txt": LINE,
    },
    "label studio yolo": {"classes.txt": "ear", "images/a.jpg": JPEG, "labels/a.txt": LINE},
    "roboflow coco": {
        "train/a.jpg": JPEG,
        "train/_annotations.coco.json": coco(
            "a.jpg", 1, [{"id": 0, "name": "ears"}, {"id": 1, "name": "ear"}]
        ),
    },
    "cvat coco": {
        "images/default/a.jpg": JPEG,
        "annotations/instances_default.json": coco("a.jpg", attributes={"occluded": False}),
    },
    "label studio coco": {
        "images/a.jpg": JPEG,
        "result.json": codecs.BOM_UTF8 + coco("C:\\Users\\me\\upload\\1\\a.jpg").encode(),
    },
    "windows coco": {"images/a.jpg": JPEG, "result.json": coco("images\\a.jpg").encode("utf-16")},
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_tools_files_give_the_same_ear(tmp_path, name):
    (photo,) = read_photos([lay_out(tmp_path, LAYOUTS[name])])
    (ear,) = photo.ears
    assert photo.read().shape == (100, 200, 3)
    assert (ear.label, ear.box) == ("ear", pytest.approx(BOX))


def yolo(root, line):
    return lay_out(root, LAYOUTS["label studio yolo"] | {"labels/a.txt": line})


def test_a_coordinate_just_outside_is_clipped_and_kept(tmp_path):
    (photo,) = read_photos([yolo(tmp_path, "0 0.5 0.5 1.0004 0.5")])
    assert photo.ears[0].box == (0, 25, 200, 75)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 40 10 40 60", "outside 0 to 1"),
        ("0 0,3 0,4 0,2 0,6", "decimal points"),
        ("3 0.3 0.4 0.2 0.6", "class 3"),
        ("0 0.3 0.4", "neither a box"),
    ],
)
def test_a_bad_label_names_its_file_and_cause(tmp_path, line, cause):
    with pytest.raises(DataError, match=rf"a\.txt: .*{cause}"):
        read_photos([yolo(tmp_path, line)])


@pytest.mark.parametrize("content", ["", "[]", '{"images": []}', coco("a.jpg", category=9)])
def test_a_bad_coco_file_is_named(tmp_path, content):
    with pytest.raises(DataError, match=r"x\.json: not a valid COCO file"):
        read_photos([lay_out(tmp_path, {"x.json": content}) / "x.json"])


def test_crowds_are_ignored_regions(tmp_path):
    (photo,) = read_photos([lay_out(tmp_path, {"result.json": coco("a.jpg", iscrowd=1)})])
    assert (photo.ears, photo.ignored) == ((), (BOX,))


def test_earvn_gives_gender_by_number_and_keeps_test_people_apart(tmp_path):
    names = ["098.A/098 (1).jpg", "099.B/099 (1).jpg", "100.C/100 (1).jpg", "063.D/D (1)-2.jpg"]
    photos = read_photos([lay_out(tmp_path, dict.fromkeys(names, JPEG))])
    assert [photo.ears[0].gender for photo in photos] == ["male", "male", "female", "female"]
    assert [photo.test_only for photo in photos] == [False, False, False, True]
    assert not any(photos[3] in part for part in sampling.split(photos))


def test_only_folders_named_by_gender_give_one(tmp_path):
    names = ["001.Alice/holiday.jpg", "Female/a.jpg", "male/a.jpg"]
    photos = read_photos([lay_out(tmp_path, dict.fromkeys(names, JPEG))])
    assert [photo.ears and photo.ears[0].gender for photo in photos] == [None, "female", "male"]


def test_a_video_is_read_as_its_frames(video):
    photos = read_photos([video])
    assert len(photos) == 40
    assert cv2.absdiff(photos[30].read()[:, 120:], photos[0].read()[:, :-120]).mean() < 4


def test_the_sample_is_seeded_bounded_varied_and_split():
    photos = [Photo(Path(f"{n}.jpg"), "rare" if n < 100 else "common") for n in range(5000)]
    calibration, gate = sampling.split(photos)
    assert (calibration, gate) == sampling.split(photos)
    assert (len(calibration), len(gate)) == (sampling.CALIBRATION_PHOTOS, sampling.GATE_PHOTOS)
    assert not set(calibration) & set(gate)
    assert sum(photo.source == "rare" for photo in calibration) == 50


def test_a_gender_spelled_another_way_is_reported(tmp_path, caplog):
    ear = {"image_id": 1, "category_id": 1, "bbox": [0, 0, 9, 9]}
    coco = {
        "images": [{"id": 1, "file_name": "a.jpg"}],
        "categories": [{"id": 1, "name": "ear"}],
        "annotations": [ear | {"attributes": {"gender": g}} for g in (" Male", "F", None)],
    }
    (path := tmp_path / "set.json").write_text(json.dumps(coco))
    assert [ear.gender for ear in read_photos([path])[0].ears] == ["male", None, None]
    assert caplog.text.strip().endswith("['f']")
