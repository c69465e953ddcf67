/* The viewer's timeline: loops and keyframes of a document. */
#include "documents.h"
#include "timeline.h"

static const char KEYS[] = FLAME("Dawn", "time='10'") FLAME("Dusk", "time='18'");

static Timeline opened(const Document *document, cuflame_animation_kind kind)
{
    Timeline timeline = {0};
    assert_true(timeline_open(&timeline, document, kind, &(cuflame_error){0}));
    return timeline;
}

TEST(loop_plays_thirty_frames_a_second_and_repeats)
{
    Timeline timeline = opened(open_document(KEYS), CUFLAME_ANIMATE_LOOP);
    timeline_advance(&timeline, 2);
    assert_int_equal(timeline_frame(&timeline), 60);
    timeline_advance(&timeline, 7);
    assert_int_equal(timeline_frame(&timeline), 30);
    timeline_close(&timeline);
}

TEST(keys_keep_their_own_frame_numbers)
{
    Timeline timeline = opened(open_document(KEYS), CUFLAME_ANIMATE_KEYS);
    assert_int_equal(timeline_frame(&timeline), 10);
    timeline_advance(&timeline, 1); /* so few are slowed down to last four seconds */
    assert_int_equal(timeline_frame(&timeline), 12);
    timeline_pause_at(&timeline, 9);
    assert_int_equal(timeline_frame(&timeline), 17);
    timeline_seek(&timeline, 0.5);
    assert_int_equal(timeline_frame(&timeline), 14);
    assert_near(timeline_share(&timeline), 0.5, 0);
    timeline_seek(&timeline, 3);
    assert_int_equal(timeline_frame(&timeline), 17);
    timeline_close(&timeline);
}

TEST(flames_without_rising_times_morph)
{
    Document *document = open_document(FLAME("Dawn", "") BROKEN_FLAME("Odd") FLAME("Dusk", ""));
    Timeline timeline = opened(document, CUFLAME_ANIMATE_KEYS);
    assert_int_equal(timeline.kind, CUFLAME_ANIMATE_MORPH);
    assert_true(timeline_is_on_keys(&timeline));
    timeline_close(&timeline);
}

TEST(one_flame_has_no_keys_and_keeps_its_loop)
{
    Document *document = open_document(FLAME("Dawn", ""));
    Timeline timeline = opened(document, CUFLAME_ANIMATE_LOOP);
    assert_false(timeline_open(&timeline, document, CUFLAME_ANIMATE_KEYS, &(cuflame_error){0}));
    assert_non_null(timeline.animation);
    assert_false(timeline_is_on_keys(&timeline));
    timeline_close(&timeline);
}

TEST(loop_follows_an_edit_and_keys_end)
{
    Document *document = open_document(KEYS);
    Timeline loop = opened(document, CUFLAME_ANIMATE_LOOP);
    Timeline keys = opened(document, CUFLAME_ANIMATE_KEYS);
    keys.playing = true;
    timeline_pause_at(&loop, 100);
    brighten_to(document, 7);
    timeline_follow(&loop, document);
    timeline_follow(&keys, document);

    assert_null(keys.animation);
    assert_false(keys.playing);
    assert_int_equal(timeline_frame(&loop), 100);
    cuflame_flame *frame = cuflame_animation_flame(loop.animation, loop.time, NULL);
    assert_near(cuflame_flame_tone(frame)->brightness, 7, 1e-12);
    cuflame_flame_free(frame);
    timeline_close(&loop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loop_plays_thirty_frames_a_second_and_repeats),
        cmocka_unit_test(keys_keep_their_own_frame_numbers),
        cmocka_unit_test(flames_without_rising_times_morph),
        cmocka_unit_test(one_flame_has_no_keys_and_keeps_its_loop),
        cmocka_unit_test(loop_follows_an_edit_and_keys_end),
    };
    return cmocka_run_group_tests(tests, NULL, close_document);
}
