import json
import os
import shutil
import threading
from contextlib import closing

import cv2
import pytest
from PIL import Image
from tests.support.streams import DEBIAN_PYTHON
from tests.support.tools import ROOT, need, run, succeed

from edgeear_runtime import ImageError, SourceError
from edgeear_runtime.sources import Named, find_inputs, read_frames


def test_a_video_yields_every_frame_in_order(pipeline, video):
    results = list(pipeline.stream(video, video))
    assert [result.frame for result in results] == [*range(40)] * 2
    lefts = [result.ears[0].box[0] for result in results[:40:4]]
    assert lefts == sorted(lefts)
    assert [result.as_json() for result in results[:40]] == [r.as_json() for r in results[40:]]
    assert (results[10].as_json()["time"], results[10].is_live) == (0.4, False)
    assert results[0].size == results[0].image.shape[1::-1] == (480, 320)


def test_a_named_video_goes_by_its_name(pipeline, video):
    errors = []
    sources = Named("door", video), Named("till", video), Named("yard", "admin:hunter2@nowhere")
    results = list(pipeline.stream(sources, on_error=errors.append))
    for name in ("door", "till"):
        assert [result.frame for result in results if result.source == name] == [*range(40)]
    assert list(map(str, errors)) == ["yard: its address is no camera, URL or video file"]


def test_stop_ends_a_run_of_files(pipeline, photo, video):
    for sources in ([video], [photo] * 5):
        stop = threading.Event()
        assert len([stop.set() for _ in pipeline.stream(sources, stop=stop)]) == 1


@pytest.mark.parametrize("suffix", [".gif", ".webp", ".png", ".tiff"])
def test_every_frame_of_an_animation_and_page_of_a_tiff_is_read(tmp_path, suffix):
    first, *rest = (Image.new("RGB", (32, 24), (grey,) * 3) for grey in (0, 100, 200))
    path = tmp_path / f"a{suffix}"
    first.save(path, save_all=True, append_images=rest, duration=[200, 500, 100])
    frames = list(read_frames([path], None, 1))
    assert [frame.number for frame in frames] == [0, 1, 2]
    assert [frame.image.mean() for frame in frames] == pytest.approx([0, 100, 200], abs=3)
    times = [None] * 3 if suffix == ".tiff" else pytest.approx([0, 0.2, 0.7])
    assert [frame.time for frame in frames] == times


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("suffix", [".gif", ".webp", ".png", ".tiff"])
def test_an_animation_that_is_cut_short_is_an_error(photo, tmp_path, suffix):
    first, *rest = (Image.open(photo).reduce(4).rotate(angle) for angle in range(0, 50, 10))
    first.save(path := tmp_path / f"a{suffix}", save_all=True, append_images=rest)
    os.truncate(path, path.stat().st_size // 2)
    with pytest.raises(ImageError, match=f"a{suffix}"):
        list(read_frames([path], None, 1))


def test_a_phone_photos_depth_map_is_no_second_frame(photo, tmp_path):
    image = Image.open(photo)
    image.save(tmp_path / "a.jpg", "MPO", save_all=True, append_images=[image.reduce(2)])
    assert len(list(read_frames([tmp_path / "a.jpg"], None, 1))) == 1


def test_folders_and_globs_keep_their_order_and_skip_bad_photos(pipeline, photo, tmp_path):
    for name in ("a.jpg", "c [1].jpg", "d.JPG"):
        shutil.copy(photo, tmp_path / name)
    (tmp_path / "b.jpg").write_text("no photo")
    for source in (tmp_path, f"{tmp_path}/*"):
        errors = []
        sources = [result.source for result in pipeline.stream(source, on_error=errors.append)]
        assert sources == [str(tmp_path / name) for name in ("a.jpg", "c [1].jpg", "d.JPG")]
        assert len(errors) == 1
    assert find_inputs([tmp_path / "c [1].jpg"]) == [tmp_path / "c [1].jpg"]
    with pytest.raises(ImageError, match=r"b\.jpg"):
        list(pipeline.stream(tmp_path))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.mp4", "no such file"), ("*.png", "no photos"), ("text.mp4", "not a video")],
)
def test_a_bad_source_is_named(pipeline, tmp_path, name, cause):
    (tmp_path / "text.mp4").write_text("no video")
    with pytest.raises(SourceError, match=cause):
        list(pipeline.stream(tmp_path / name))


def test_a_camera_is_read_live(pipeline, frame, monkeypatch):
    class Camera:
        def __init__(self, number):
            assert number == 3

        isOpened = release = staticmethod(lambda: True)
        get = staticmethod(lambda name: -1)
        read = staticmethod(lambda: (not threading.Event().wait(0.005), frame))

    monkeypatch.setattr(cv2, "VideoCapture", Camera)
    with closing(pipeline.stream("3")) as results:
        result = next(results)
    assert (result.source, result.is_live, result.dropped) == ("camera 3", True, result.frame)
    assert result.ears


@pytest.mark.parametrize(
    "address",
    [
        "rtsp://admin:hunter2@127.0.0.1/live",
        "rtsp://admin:p@ss/#hunter2@127.0.0.1:554/live",
        "rtsp://admin:hunter2/live",
        "rtsp:/admin:hunter2@127.0.0.1/live",
        "admin:hunter2@127.0.0.1/live",
        "admin:hunter2?@127.0.0.1/live",
        "127.0.0.1/live/hunter2",
        "localhost/live?hunter2",
        "http://127.0.0.1/video?user=a&pwd=hunter2",
        "http://127.0.0.1/video?user=a&pwd=a@hunter2",
        "http://127.0.0.1/video?pwd=a&hunter2",
        "http://127.0.0.1/video?hunter2",
        "http://127.0.0.1/video#hunter2",
        "http://127.0.0.1/live/hunter2.m3u8",
        "http://127.0.0.1/a@hunter2",
        "rtsp://127.0.0.1:7447/hunter2",
        "rtsp://127.0.0.1/user=admin&password=hunter2&channel=1",
        "rtspsrc location=rtsp://127.0.0.1/live user-pw=hunter2 ! decodebin ! appsink",
    ],
)
def test_no_form_of_secret_is_shown(address):
    (item,) = find_inputs([address])
    assert "hunter2" not in f"{item} {item!r} {Named('door', address)!r}"


@pytest.mark.parametrize(
    "path",
    [
        "Streaming/Channels/{}01",
        "cam/realmonitor?channel={}&subtype=0",
        "user=admin_password=hunter2_channel={}_stream=0.sdp",
        "video?pwd=hunter2&channel={}",
        "kJ8sd{}xQ2mW",
    ],
)
def test_cameras_of_one_recorder_keep_names_of_their_own(path):
    def name(number, password):
        url = f"rtsp://admin:hunter2@127.0.0.1/{path.format(number)}"
        return str(find_inputs([url.replace("hunter2", password)])[0])

    assert len({name(number, "hunter2") for number in range(1, 33)}) == 32
    assert name(1, "hunter2") == name(1, "changed")


def test_a_plain_url_is_shown_as_it_is_and_a_repeat_is_numbered():
    url = "rtsp://127.0.0.1:554/cam/realmonitor?channel=3&subtype=1"
    assert list(map(str, find_inputs([url, url]))) == [url, f"{url} (2)"]


def test_an_opencv_without_gstreamer_says_so(pipeline, monkeypatch):
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda _: False)
    with pytest.raises(SourceError, match="lacks GStreamer"):
        list(pipeline.stream("videotestsrc ! appsink"))


THROUGH_GSTREAMER = """
import contextlib, itertools, json, sys
from edgeear_runtime.sources import find_inputs, read_frames
errors = []
with contextlib.closing(read_frames(find_inputs(sys.argv[1:]), errors.append, 5)) as frames:
    seen = [(f.dropped is not None, f.image[0, 0].tolist()) for f in itertools.islice(frames, 12)]
print(json.dumps([seen, list(map(str, errors))]))
"""


@pytest.fixture(scope="module")
def through_gstreamer():
    found = shutil.which(DEBIAN_PYTHON) and not run(DEBIAN_PYTHON, "-c", "import cv2").returncode
    need(found, "Debian's python3-opencv")
    environment = os.environ | {"PYTHONPATH": str(ROOT / "runtime")}
    command = DEBIAN_PYTHON, "-B", "-c", THROUGH_GSTREAMER
    return lambda text: json.loads(succeed(*command, text, env=environment, timeout=60))


@pytest.mark.parametrize(
    ("setting", "form", "count"),
    [("is-live=true", "BGR", 12), ("is-live=true", "NV12", 12), ("num-buffers=7", "BGR", 7)],
)
def test_a_gstreamer_pipeline_is_a_source(through_gstreamer, setting, form, count):
    text = f"videotestsrc pattern=red {setting} ! video/x-raw,format={form} ! appsink"
    seen, errors = through_gstreamer(text)
    assert (len(seen), errors) == (count, [])
    for is_live, colour in seen:
        assert (is_live, colour) == ("live" in setting, pytest.approx([0, 0, 255], abs=2))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nosuchsrc ! appsink", "cannot start"),
        ("videotestsrc ! fakesink", "must end in"),
        ("videotestsrc ! video/x-raw,format=I420 ! appsink", "neither BGR nor NV12"),
    ],
)
def test_a_bad_gstreamer_pipeline_is_one_error(through_gstreamer, text, cause):
    seen, (error,) = through_gstreamer(text)
    assert (seen, cause in error) == ([], True)
