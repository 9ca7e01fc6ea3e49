"""Video files as other programs write them, whole and damaged."""

import os
import shutil
from contextlib import closing
from fractions import Fraction
from itertools import islice

import av
import cv2
import numpy as np
import pytest
from tests.support.streams import ffmpeg, serving

from edgeear_calibration.datasets.clips import read_video
from edgeear_runtime.sources import find_inputs, read_frames

FPS, COUNT = 25, 150


def read(*sources):
    errors = []
    with closing(read_frames(find_inputs(sources), errors.append, 10)) as frames:
        bounded = list(islice(frames, 3 * COUNT))  # in case it is taken for an endless stream
    return bounded, list(map(str, errors))


def copied(clip, path, *options):
    codec = "-c:v libvpx -deadline realtime -g 25" if path.suffix == ".webm" else "-c:v copy"
    return ffmpeg("-i", clip, *options, *codec.split(), path)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """H.264 with B-frames, in which every frame differs."""
    pattern = f"-f lavfi -i testsrc2=s=192x128:r={FPS} -frames {COUNT}"
    encoding = f"-c:v libx264 -g {FPS} -crf 15 -movflags faststart"
    return ffmpeg(*pattern.split(), *encoding.split(), tmp_path_factory.mktemp("clip") / "a.mp4")


@pytest.fixture(scope="module")
def images(clip):
    return [frame.image for frame in read(clip)[0]]


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".avi", ".flv", ".h264"])
def test_every_frame_comes_with_its_time_even_if_the_sound_is_longer(clip, tmp_path, suffix):
    sound = [] if suffix == ".h264" else "-f lavfi -i sine=d=12".split()
    frames, errors = read(copied(clip, tmp_path / f"a{suffix}", *sound))
    assert errors == []
    assert [frame.number for frame in frames] == [*range(COUNT)]
    assert [frame.time for frame in frames] == pytest.approx(np.arange(COUNT) / FPS, abs=0.002)
    assert [frame.is_last for frame in frames] == [False] * (COUNT - 1) + [True]


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts"])
def test_a_video_trimmed_between_keyframes_is_whole(clip, images, tmp_path, suffix):
    frames, errors = read(ffmpeg("-ss", 2.5, "-i", clip, "-c", "copy", tmp_path / f"a{suffix}"))
    assert errors == []
    assert [frame.number for frame in frames] == [*range(len(frames))]
    assert (frames[0].time, len(frames) > 80) == (0, True)
    assert (frames[-1].image == images[-1]).all()


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_a_changing_frame_rate_is_no_damage(clip, tmp_path, suffix):
    options = "-vf select=not(between(n\\,30\\,99)) -vsync vfr".split()
    frames, errors = read(ffmpeg("-i", clip, *options, tmp_path / f"a{suffix}"))
    assert errors == []
    assert (frames[30].number, frames[30].time) == (30, pytest.approx(100 / FPS))


def test_times_go_on_in_recordings_that_were_joined(clip, tmp_path):
    path = copied(clip, tmp_path / "a.ts")
    path.write_bytes(path.read_bytes() * 2)
    times = [frame.time for frame in read(path)[0]]
    assert times == pytest.approx(np.arange(2 * COUNT) / FPS)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm", ".avi", ".flv"])
def test_a_video_that_is_cut_short_gives_its_frames_and_then_an_error(clip, tmp_path, suffix):
    path = copied(clip, tmp_path / f"a{suffix}", "-movflags", "faststart")
    os.truncate(path, path.stat().st_size * 4 // 5)
    frames, (error,) = read(path)
    assert 0.6 * COUNT < len(frames) < 0.9 * COUNT
    assert frames[-1].is_last
    assert error.startswith(f"{path}: cut short or damaged")


def test_an_mp4_that_is_cut_between_two_frames_is_an_error(clip, tmp_path):
    with av.open(clip) as container:
        end = container.streams.video[0].index_entries[COUNT - 3].pos
    os.truncate(path := shutil.copy(clip, tmp_path), end)
    assert "cut short" in read(path)[1][0]


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".flv"])
def test_frames_after_damage_keep_their_numbers_and_times(clip, images, tmp_path, suffix):
    content = bytearray((path := copied(clip, tmp_path / f"a{suffix}")).read_bytes())
    fifth = len(content) // 5
    content[2 * fifth : 3 * fifth] = bytes(fifth)
    path.write_bytes(content)
    frames, (error,) = read(path)
    assert "damaged" in error
    assert (len(frames) < COUNT, frames[-1].number) == (True, COUNT - 1)
    assert all(frame.time == pytest.approx(frame.number / FPS) for frame in frames)
    assert all((frame.image == images[frame.number]).all() for frame in frames[-FPS:])


@pytest.mark.parametrize("name", [b"caf\xe9.mp4", b"12:30.mp4", b"100%d ! appsink.mp4"])
def test_any_name_and_title_will_do(clip, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    titled = copied(clip, tmp_path / "titled.mp4", "-metadata", os.fsdecode(b"title=caf\xe9"))
    titled.rename(os.fsdecode(name))
    for source in (os.fsdecode(name), tmp_path):
        frames, errors = read(source)
        assert (len(frames), errors) == (COUNT, [])


@pytest.mark.parametrize("pixels", ["yuv420p", "yuv444p"])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_phone_video_is_turned_as_ffmpeg_shows_it(images, tmp_path, degrees, mirrored, pixels):
    with av.open(path := tmp_path / "phone.mp4", "w") as container:
        stream = container.add_stream("libx264", Fraction(FPS), width=192, height=128)
        stream.codec_context.pix_fmt = pixels
        stream.set_display_rotation(degrees, hflip=mirrored)
        container.mux(stream.encode(av.VideoFrame.from_ndarray(images[0], "bgr24")))
        container.mux(stream.encode())
    shown = np.rot90(images[0], degrees // 90)[:, :: -1 if mirrored else 1]
    assert cv2.absdiff(read(path)[0][0].image, shown).mean() < 8


@pytest.mark.parametrize(
    "form",
    [
        "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p",
        "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p10le",
        "-pix_fmt yuvj420p",
        "-vf scale=33:31 -c:v mjpeg -q 2 -pix_fmt yuvj420p",
        "-c:v mjpeg -q 2 -pix_fmt yuvj422p",
    ],
)
def test_colours_are_true(tmp_path, form):
    cv2.imwrite(str(plain := tmp_path / "a.png"), np.full((32, 32, 3), (40, 190, 90), np.uint8))
    (frame,), _ = read(ffmpeg("-i", plain, *form.split(), tmp_path / "a.mkv"))
    assert frame.image[-1, -1].tolist() == pytest.approx([40, 190, 90], abs=4)


@pytest.mark.parametrize("with_lengths", [True, False])
@pytest.mark.parametrize("suffix", [".mp4", ".webm", ".ts", ".h264", ".m3u8"])
def test_a_video_behind_a_url_is_read_once(clip, tmp_path, suffix, with_lengths):
    options = {".mp4": ["-movflags", "faststart"], ".m3u8": ["-hls_playlist_type", "vod"]}
    path = copied(clip, tmp_path / f"a{suffix}", *options.get(suffix, []))
    with serving(tmp_path, with_lengths) as url:
        frames, errors = read(f"{url}/{path.name}")
    assert errors == []
    assert [(frame.number, frame.dropped) for frame in frames] == [(n, None) for n in range(COUNT)]


def test_photos_behind_urls_are_photos_in_order(photo, frame, tmp_path):
    for number in range(5):
        shutil.copy(photo, tmp_path / f"{number}.jpg")
    with serving(tmp_path) as url:
        frames, (error,) = read(urls := [f"{url}/{number}.jpg" for number in range(6)])
    assert [(one.source, one.time) for one in frames] == [(url, None) for url in urls[:5]]
    assert cv2.absdiff(frames[0].image, frame).mean() < 3
    assert "404" in error


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".avi", ".h264"])
def test_a_video_as_a_data_set_gives_the_frames_that_it_names(clip, images, tmp_path, suffix):
    photos = read_video(copied(clip, tmp_path / f"a{suffix}"))
    assert len(photos) == COUNT
    for number in (0, 24, 25, 77, COUNT - 1):
        assert photos[number].path.name == f"a{suffix}#{number}"
        assert (photos[number].read() == images[number]).all()
