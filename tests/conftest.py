import copy
import functools
import json
import shutil
from importlib.util import find_spec

import cv2
import pytest
from hypothesis import settings

from edgeear.catalog import PAIRS
from edgeear_calibration import demo
from edgeear_runtime import Pipeline
from edgeear_runtime.bundle import SHIPPED_BUNDLE
from edgeear_runtime.images import as_frame
from tests.support import fake_tensorrt
from tests.support.tools import EARS, need

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDGEEAR_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def remembered_conversions():
    """Converting to ONNX takes seconds, so the same weights and stage are converted once."""
    from edgeear_export.graph import conversion

    convert, graphs = conversion.convert, {}

    def once(model):
        if not model.calibration:  # only a shipped model is known by its stage and weights
            return convert(model)
        weights = b"".join(t.numpy().tobytes() for t in model.network.state_dict().values())
        key = model.stage, type(model.network), hash(weights)
        if key not in graphs:
            graphs[key] = convert(model)
        return copy.deepcopy(graphs[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(conversion, "convert", once)
        yield


@pytest.fixture(scope="session")
def photo():
    return demo.portrait()


@pytest.fixture(scope="session")
def frame(photo):
    return as_frame(photo)


@pytest.fixture(scope="session")
def pipeline():
    with Pipeline.load() as pipeline:
        yield pipeline


@pytest.fixture
def bundle(tmp_path):
    """A copy of the shipped bundle, to damage."""
    return shutil.copytree(SHIPPED_BUNDLE, tmp_path / "bundle")


@pytest.fixture(scope="session")
def ears():
    """The folder of labelled photos, which is not part of the repository."""
    need((EARS / "val.json").is_file(), "the labelled photos in ../shared/ears")
    return EARS


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """A folder of 24 photos with ears and no labels."""
    folder = tmp_path_factory.mktemp("photos")
    for number, variant in enumerate(demo.demo_photos()):
        image = variant.read()
        cv2.imwrite(str(folder / f"{number}.png"), image)
        cv2.imwrite(str(folder / f"{number}b.png"), image[11:, 5:])
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory, photos, pipeline):
    """A COCO file whose boxes are the shipped detector's, and whose genders are made up."""
    images, annotations = [], []
    for number, path in enumerate(sorted(photos.iterdir())):
        images.append({"id": number, "file_name": str(path)})
        for x1, y1, x2, y2 in (ear.box for ear in pipeline(path)):
            attributes = {"gender": ("female", "male")[number % 2]}
            box = {"bbox": [x1, y1, x2 - x1, y2 - y1], "attributes": attributes}
            annotations.append({"image_id": number, "category_id": 1, **box})
    coco = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "ear"}]}
    (path := tmp_path_factory.mktemp("tiny") / "tiny.json").write_text(json.dumps(coco))
    return path


@pytest.fixture(scope="session")
def people(tmp_path_factory, frame, pipeline):
    """A folder for each of three people, who are one ear in three tints."""
    root, (x1, y1, x2, y2) = tmp_path_factory.mktemp("people"), map(int, pipeline(frame)[0].box)
    for channel, name in enumerate(("Zoë", "$x^$", "_b")):
        (root / name).mkdir()
        for margin in range(40, 52, 2):
            view = frame[max(y1 - margin, 0) : y2 + margin, x1 - margin : x2 + margin].copy()
            view[..., channel] = cv2.add(view[..., channel], 25)
            cv2.imwrite(str(root / name / f"{margin}.png"), cv2.resize(view, None, fx=2, fy=2))
    return root


@pytest.fixture(scope="session")
def trt():
    """Real TensorRT-RTX, which builds without a GPU."""
    need(find_spec("tensorrt_rtx_bindings"), "TensorRT-RTX")
    import tensorrt_rtx_bindings

    return tensorrt_rtx_bindings


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    """40 frames in which one head drifts to the right."""
    path, image = tmp_path_factory.mktemp("video") / "head.mp4", demo.demo_frame(480, 320)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 25, (480, 320))
    for number in range(40):
        writer.write(image.take(range(-4 * number, 480 - 4 * number), 1, mode="wrap"))
    writer.release()
    return path


@pytest.fixture(scope="session")
def exported(tmp_path_factory, remembered_conversions):
    """Exports a shipped pair with no photos, once for each target and precision."""
    from edgeear.models import load_classifier, load_detector
    from edgeear_export import ExportOptions, export

    @functools.cache
    def once(target, precision, pair):
        folder = tmp_path_factory.mktemp(f"{target}-{precision}") / "bundle"
        models = load_detector(pair[0]), load_classifier(pair[1])
        export(*models, folder, ExportOptions(target, precision))
        return folder

    return lambda target, precision, pair=PAIRS[0]: once(target, precision, pair)


@pytest.fixture
def stand_in(monkeypatch, tmp_path):
    """TensorRT, CUDA and a GPU, all stood in for. Whatever is left on the GPU fails the test."""
    state = fake_tensorrt.install(monkeypatch, tmp_path / "cache")
    yield state
    assert state.gpu.leaks() == {}
    assert state.gpu.retained == 0
