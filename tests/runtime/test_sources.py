import functools
import http.server
import shutil
import threading
from contextlib import closing

import cv2
import pytest

from edgeear_runtime import ImageError, SourceError
from edgeear_runtime.annotate import Saver
from edgeear_runtime.sources import find_inputs
from edgeear_runtime.sources.capture import Address


def test_a_video_yields_every_frame_in_order(pipeline, video):
    results = list(pipeline.stream(video, video))
    assert [result.frame for result in results] == [*range(40)] * 2
    lefts = [result.ears[0].box[0] for result in results[:40:4]]
    assert lefts == sorted(lefts)
    assert results[0].ears[0].track != results[40].ears[0].track


def test_a_video_behind_a_url_is_a_file_and_ends(pipeline, video):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=video.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        results = list(pipeline.stream(f"http://127.0.0.1:{server.server_port}/{video.name}"))
        server.shutdown()
    assert [result.frame for result in results] == [*range(40)]


def test_a_truncated_video_gives_its_frames_and_then_an_error(pipeline, frame, tmp_path):
    path, errors = tmp_path / "cut.avi", []
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, frame.shape[1::-1])
    for _ in range(30):
        writer.write(frame)
    writer.release()
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 10 < len(list(pipeline.stream(path, on_error=errors.append))) < 20
    assert "cut.avi: cut short" in str(errors[0])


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
    assert (result.source, len(result.ears), result.dropped) == ("camera 3", 2, result.frame)


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://admin:hunter2@127.0.0.1/live",
        "rtsp://admin:p@ss/#hunter2@127.0.0.1:554/live",
        "http://127.0.0.1/video?user=a&pwd=hunter2",
        "http://127.0.0.1/video?user=a&pwd=a@hunter2",
        "rtsp://127.0.0.1/user=admin&password=hunter2&channel=1",
        "rtsp:/admin:hunter2@127.0.0.1/live",
    ],
)
def test_no_form_of_password_is_shown(url):
    assert "hunter2" not in f"{Address(url)} {Address(url)!r}"


def test_saving_overwrites_nothing_and_keeps_every_frame(pipeline, photo, video, tmp_path):
    inputs = [shutil.copy(photo, tmp_path / "a.jpg"), shutil.copy(video, tmp_path / "v.mp4")]
    with closing(Saver(tmp_path)) as saver:
        for result in pipeline.stream(inputs, inputs[0]):
            saver.save(result)
    assert [path.read_bytes() for path in inputs] == [photo.read_bytes(), video.read_bytes()]
    assert {path.name for path in tmp_path.iterdir()} >= {"a-2.jpg", "a-3.jpg", "v-2.mp4"}
    assert cv2.absdiff(cv2.imread(str(tmp_path / "a-2.jpg")), cv2.imread(str(photo))).max() > 100
    assert cv2.VideoCapture(str(tmp_path / "v-2.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 40
