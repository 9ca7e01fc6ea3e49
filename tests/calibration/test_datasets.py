import codecs
import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgeear_calibration import sampling
from edgeear_calibration.datasets import Photo, names_an_ear, read_photos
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
        "data.yaml": "train: ../train/images\nnc: 1\nnames: ['ear']",
        "train/images/a.rf.1f.jpg": JPEG,
        "train/labels/a.rf.1f.txt": "0 0.2 0.1 0.4 0.3 0.3 0.7",
    },
    "windows yolo": {
        "data.yaml": codecs.BOM_UTF8 + b"train: images\\train\r\nnames: [ear]\r\n",
        "images/train/a.JPG": JPEG,
        "images/train/Thumbs.db": "",
        "labels/train/a.txt": codecs.BOM_UTF8 + LINE.replace(" ", "\t").encode() + b" \r\n\r\n",
    },
    "capitals": {"data.yaml": "train: Images\nnc: 1", "Images/a.jpg": JPEG, "Labels/a.txt": LINE},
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
    content = json.loads(coco("a.jpg", iscrowd=1))
    content["annotations"].append({"image_id": 0, "category_id": 1, "bbox": [0, 0, 9, 9]})
    (photo,) = read(tmp_path, {"a.jpg": JPEG, "result.json": json.dumps(content)})
    assert (len(photo.ears), photo.ignored) == (1, (BOX,))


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
    (photo,) = read(tmp_path, {"a.jpg": JPEG, "set.json": json.dumps(coco)}, "set.json")
    assert [ear.gender for ear in photo.ears] == ["male", None, None]
    assert caplog.text.strip().endswith("['f']")


def read(root, files, at="."):
    return read_photos([lay_out(root, files) / at])


def splits(*names, labels=LINE):
    files = {f"images/{name}/a.jpg": JPEG for name in names}
    return files | {f"labels/{name}/a.txt": labels for name in names}


@pytest.mark.parametrize(
    ("shape", "points"), [("[2, 2]", "0.3 0.2 0.3 0.6"), ("[2, 3]", "0.3 0.2 2 0 0 0")]
)
def test_pose_labels_give_their_box(tmp_path, shape, points):
    description = f"train: images/train\nkpt_shape: {shape}\nnames: [ear]"
    (photo,) = read(
        tmp_path, splits("train", labels=f"{LINE} {points}") | {"data.yaml": description}
    )
    assert photo.ears[0].box == pytest.approx(BOX)


@pytest.mark.parametrize("points", ["0.7 0.45 0.72 0.55", "0.7 0.45 2 0.72 0.55 1"])
def test_keypoints_are_never_taken_for_a_polygon(tmp_path, points):
    with pytest.raises(DataError, match="kpt_shape"):
        read_photos([yolo(tmp_path, f"0 0.7 0.5 0.1 0.2 {points}")])


def test_other_classes_are_kept_apart_from_ears(tmp_path):
    names = ["face", "Left_Ear", "ear ring"]
    lines = "\n".join(f"{number}{LINE[1:]}" for number in range(3))
    as_yolo = splits("train", labels=lines) | {"data.yaml": f"train: images\nnames: {names}"}
    content = json.loads(coco("a.jpg", 0, [{"id": n, "name": v} for n, v in enumerate(names)]))
    content["annotations"] = [content["annotations"][0] | {"category_id": n} for n in range(3)]
    as_coco = {"a.jpg": JPEG, "annotations.json": json.dumps(content)}
    for (photo,) in (read(tmp_path / "yolo", as_yolo), read(tmp_path / "coco", as_coco)):
        assert [ear.label for ear in photo.ears] == ["Left_Ear"]
        assert [other.label for other in photo.others] == ["face", "ear ring"]


def test_which_names_are_ears():
    assert all(map(names_an_ear, ["ear", "Ears", "Human ear", "earL", "right-ear", "leftear"]))
    assert not any(map(names_an_ear, ["bear", "earring", "Ear-Plugs", "no_ear", "beard", "face"]))


def test_the_name_of_a_roboflow_project_is_no_class(tmp_path, caplog):
    categories = [
        {"id": 0, "name": "ear-finder", "supercategory": "none"},
        {"id": 1, "name": "left", "supercategory": "ear-finder"},
    ]
    (photo,) = read(tmp_path, {"a.jpg": JPEG, "result.json": coco("a.jpg", 1, categories)})
    assert [ear.label for ear in photo.ears] == ["left"]
    assert "all count as ears: left" in caplog.text


def test_one_id_may_be_spelled_in_several_ways(tmp_path):
    (photo,) = read(tmp_path, {"a.jpg": JPEG, "result.json": coco("a.jpg", 1.0, image_id="0")})
    assert photo.ears[0].box == BOX


def with_images(*images):
    return json.dumps(json.loads(coco("a.jpg")) | {"images": images})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (coco("a.jpg", image_id=7), "image_id is 7"),
        (coco("b.jpg"), r"lists b\.jpg, which is not there"),
        (with_images(*[{"id": 0, "file_name": "a.jpg"}] * 2), "have the id 0"),
        (
            with_images({"id": 0, "file_name": "a.jpg", "width": 400, "height": 200}),
            r"a\.jpg: is 200x100 .* 400x200",
        ),
        (coco("a.jpg", bbox=[300, 10, 40, 60]), r"a\.jpg: is 200x100 .* outside it"),
        (coco("a.jpg", bbox=[0.2, 0.1, 0.2, 0.6]), "from 0 to 1"),
        (coco("a.jpg", bbox=[], id=5), "annotation 5 has no bbox"),
        (coco("a.jpg", iscrowd=1), "iscrowd"),
    ],
)
def test_coco_labels_that_do_not_join_up_are_refused(tmp_path, content, cause):
    with pytest.raises(DataError, match=cause):
        read(tmp_path, {"a.jpg": JPEG, "result.json": content})


def test_a_cvat_mask_is_an_ear(tmp_path):
    mask = {"segmentation": {"counts": [9], "size": [100, 200]}, "attributes": {"occluded": False}}
    (photo,) = read(tmp_path, {"a.jpg": JPEG, "result.json": coco("a.jpg", iscrowd=1, **mask)})
    assert photo.ears[0].box == BOX


TWO_SPLITS = {"data.yaml": "train: images/train\nval: images/val\nnames: [ear]"}
ROBOFLOW = {
    "data.yaml": "train: ../train/images\nval: ../valid/images\nnc: 1\nroboflow: {version: 1}",
    "train/images/a.jpg": JPEG,
    "train/labels/a.txt": LINE,
}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (TWO_SPLITS | splits("train"), "val photos are not at images/val"),
        (TWO_SPLITS | splits("train") | {"images/val/a.jpg": JPEG}, "no val photo has a label"),
        (TWO_SPLITS | splits("train", "val") | {"labels/val/b.txt": LINE}, r"b\.txt: .* no photo"),
        (
            TWO_SPLITS | splits("train", "val") | {"labels/val/x/a.txt": LINE},
            "x/a.txt: .* no photo",
        ),
        (LAYOUTS["cvat yolo"] | {"obj_train_data/b.txt": LINE}, r"b\.txt: .* no photo"),
        (ROBOFLOW | {"valid/labels/a.txt": LINE}, "val photos are not at"),
        ({"data.yaml": "train: t.txt\nnc: 1", "t.txt": "images/a.jpg"}, "lists images/a.jpg"),
    ],
)
def test_yolo_labels_that_do_not_join_up_are_refused(tmp_path, files, cause):
    with pytest.raises(DataError, match=cause):
        read(tmp_path, files)


def test_what_a_yolo_set_may_leave_out_is_reported(tmp_path, caplog):
    photos = read(tmp_path, ROBOFLOW | {"train/images/b.jpg": JPEG, "train/labels/notes.txt": "hi"})
    assert [len(photo.ears) for photo in photos] == [1, 0]
    assert "1 of 2 train photos have no label file" in caplog.text
    assert "val photos are not at" in caplog.text


def roboflow_coco(*names):
    files = {f"{name}/a.jpg": JPEG for name in names}
    return files | {f"{name}/_annotations.coco.json": coco("a.jpg") for name in names}


@pytest.mark.parametrize(
    "files",
    [
        roboflow_coco("train", "test"),
        roboflow_coco("export/train", "export/test"),
        {"train/male/a.jpg": JPEG, "test/male/a.jpg": JPEG},
        splits("train", "test") | {"classes.txt": "ear"},
        splits("train", "test") | {"data.yaml": "test: images/test\ntrain: images\nnc: 1"},
    ],
)
def test_a_test_split_is_never_calibrated_on(tmp_path, files):
    photos = read(tmp_path, files)
    in_test = ["test" in photo.path.relative_to(tmp_path).parts for photo in photos]
    assert sorted(in_test) == [False, True]
    assert [photo.test_only for photo in photos] == in_test


def test_a_folder_named_for_every_split_is_trained_on(tmp_path):
    description = "test: images\nval: images\ntrain: images\nnc: 1"
    (photo,) = read(tmp_path, splits("a") | {"data.yaml": description})
    assert (photo.source, photo.test_only) == ("train", False)


def test_lists_of_photos_are_read_from_their_own_folder(tmp_path):
    files = {f"set/{name}": content for name, content in splits("train", "val", "unused").items()}
    files |= {f"set/{name}.txt": f"./images/{name}/a.jpg\n" for name in ("train", "val")}
    files["mine.yaml"] = f"path: {tmp_path / 'set'}\ntrain: train.txt\nval: val.txt\nnc: 1"
    photos = read(tmp_path, files, "mine.yaml")
    assert [(p.source, p.ears[0].label) for p in photos] == [("train", "ear"), ("val", "ear")]


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("result.json", "[" * 100_000),
        ("data.yaml", "names: " + "[" * 100_000),
        ("data.yaml", ALIASES + "train: images\nnames: *a11"),
        ("data.yaml", ALIASES + "train: *a11\nnames: [ear]"),
        ("data.yaml", ALIASES + "train: images\npath: *a11\nnames: [ear]"),
    ],
    ids=["json", "yaml", "names", "split", "path"],
)
def test_endless_nesting_is_refused(tmp_path, name, content):
    with pytest.raises(DataError, match=f"{name}: .*nested"):
        read(tmp_path, {name: content})


def test_a_class_can_mark_ignored_regions(tmp_path):
    files = splits("a", labels=f"{LINE}\n1{LINE[1:]}") | {
        "classes.txt": "ignored ear\nignored head"
    }
    (photo,) = read(tmp_path, files)
    assert (photo.ears, photo.heads) == ((), ())
    assert photo.ignored == photo.ignored_heads == (pytest.approx(BOX),)
