/* The JIT's text, its compiler and its cache. None of them needs a GPU. */
#include "base/parallel.h"
#include "dispatch.h"
#include "jit/compiler.h"
#include "jit/source.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#include <glob.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* These two free the flame. */
static Compiled compiled_of(Flame *flame)
{
    Compiled compiled;
    assert_ok(compile(&compiled, &(Moment){flame, .weight = 1}, 1,
                      (HistogramShape){{9, 9, 0}, 9, .supersample = 1}, false, &error));
    cuflame_flame_free(flame);
    return compiled;
}

static char *source_of(Flame *flame)
{
    Compiled compiled = compiled_of(flame);
    char *source = jit_source(&compiled, false);
    assert_non_null(source);
    compiled_release(&compiled);
    return source;
}

TEST(the_text_follows_the_structure_and_nothing_else)
{
    char *one =
        source_of(test_flame("name='a'", "<xform weight='1' julian='1' julian_power='3'/>"));
    char *same = source_of(test_flame("name='*/ #error' rotate='30'",
                                      "<xform weight='2' julian='.5' julian_power='7'/>"));
    char *other = source_of(test_flame("", "<xform weight='1' juliascope='1'/>"));
    assert_string_equal(one, same);
    assert_string_not_equal(one, other);
    free(one);
    free(same);
    free(other);
}

/* Takes over the flame. */
static Blob code_of(Flame *flame, int architecture)
{
    char *source = source_of(flame);
    cuflame_error error;
    Blob code = jit_compile(source, architecture, &error);
    free(source);
    if (!code.bytes && strstr(error.message, "not installed"))
        skip_because(error.message);
    if (!code.bytes)
        fail_msg("%s", error.message);
    return code;
}

/* In groups, since the time for one kernel grows faster than its length. */
TEST(nvrtc_compiles_every_variation)
{
    enum { GROUP = 50 };
    for (int first = 0; first < variation_count(); first += GROUP) {
        Flame *flame = test_flame("cam_pitch='1'", "");
        for (int i = first; i < first + GROUP && i < variation_count(); i++) {
            Xform *xform = flame_add_xform(flame);
            assert_non_null(xform);
            xform->formulas = i % 2 ? FORMULAS_JWILDFIRE : FORMULAS_FRACTORIUM;
            assert_non_null(xform_add_use(xform, variation_at(i), (Stage)(i % 3), 1));
        }
        Blob code = code_of(flame, 75);
        assert_memory_equal(code.bytes, "\177ELF", 4);
        free(code.bytes);
    }
}

TEST(a_card_that_nvrtc_does_not_know_gets_ptx)
{
    Blob code = code_of(test_flame("", ""), 79);
    assert_has(code.bytes, ".target sm_75");
    free(code.bytes);
}

static char code_text[1000] = "code";
static const Blob CODE = {code_text, sizeof code_text};

static bool is_cached(const char *key)
{
    Blob found = cache_fetch(key);
    bool whole = found.size == CODE.size && memcmp(found.bytes, CODE.bytes, CODE.size) == 0;
    assert_true(whole || !found.bytes);
    free(found.bytes);
    return whole;
}

static glob_t entries(void)
{
    glob_t found = {0};
    glob(scene_path("cuflame/kernels/*"), 0, NULL, &found);
    return found;
}

static int use_the_scratch_folder(MAYBE_UNUSED void **state)
{
    return setenv("XDG_CACHE_HOME", scene_path(""), 1);
}

static int empty_the_cache(MAYBE_UNUSED void **state)
{
    cache_store("", CODE, 0);
    return rmdir(scene_path("cuflame/kernels")) | rmdir(scene_path("cuflame"));
}

TEST(a_damaged_entry_is_a_miss)
{
    assert_false(is_cached("key"));
    for (long place = 0; place < 1000; place += place < 30 ? 1 : 400) {
        cache_store("key", CODE, CACHE_SIZE);
        assert_true(is_cached("key"));
        assert_false(is_cached("kex"));
        glob_t found = entries();
        FILE *file = fopen(found.gl_pathv[0], "r+b");
        assert_true(file && fseek(file, place, SEEK_SET) == 0);
        int byte = fgetc(file);
        assert_true(fseek(file, place, SEEK_SET) == 0 && fputc(byte ^ 1, file) != EOF);
        assert_int_equal(fclose(file), 0);
        assert_false(is_cached("key"));
        assert_int_equal(truncate(found.gl_pathv[0], place), 0);
        assert_false(is_cached("key"));
        globfree(&found);
    }
}

TEST(what_was_used_longest_ago_goes_first)
{
    const char *keys[] = {"a", "b", "c"};
    for (int i = 0; i < 3; i++) {
        cache_store(keys[i], CODE, 3500);
        usleep(20000); /* longer than a tick of the file system's clock */
    }
    assert_true(is_cached("a"));
    cache_store("d", CODE, 3500);
    assert_false(is_cached("b"));
    assert_true(is_cached("a") && is_cached("c") && is_cached("d"));
}

TEST(an_entry_stays_whole_while_others_write_it)
{
    cache_store("key", CODE, CACHE_SIZE);
    for (int writer = 0; writer < 3; writer++)
        if (fork() == 0) {
            for (int i = 0; i < 200; i++)
                cache_store("key", CODE, CACHE_SIZE);
            _exit(0);
        }
    while (waitpid(-1, NULL, WNOHANG) >= 0)
        assert_true(is_cached("key"));
    glob_t found = entries();
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
}

static void make_if_missing(void *made, MAYBE_UNUSED size_t task, MAYBE_UNUSED int worker)
{
    CacheClaim claim;
    cache_claim(&claim, "key");
    Blob found = cache_fetch("key");
    if (!found.bytes) {
        ++*(atomic_int *)made;
        usleep(20000);
        cache_store("key", CODE, CACHE_SIZE);
    }
    cache_release(&claim);
    free(found.bytes);
}

TEST(of_several_threads_one_makes_an_entry)
{
    atomic_int made = 0;
    parallel_for(4, 4, make_if_missing, &made);
    assert_int_equal(made, 1);
}

/* Empties the cache again. */
static bool auto_compiles(const char *xform, double samples, uint32_t multiprocessors)
{
    Compiled compiled = compiled_of(test_flame("", xform));
    GpuTraits card = {7, 5, multiprocessors, 64 << 10};
    dispatch_foresee(&card, &(Workload){&compiled, .kernel_samples = samples});
    compiled_release(&compiled);
    glob_t found = entries();
    bool has_kernel = found.gl_pathc > 0;
    globfree(&found);
    cache_store("", CODE, 0);
    return has_kernel;
}

TEST(auto_compiles_sooner_for_a_rare_variation_and_on_a_small_card)
{
    free(code_of(test_flame("", ""), 75).bytes); /* or skips */
    const char *common = "<xform weight='1' julian='1'/>", *rare = "<xform weight='1' bwraps='1'/>";
    assert_false(auto_compiles(common, 5e9, 132));
    assert_true(auto_compiles(common, 5e10, 132));
    assert_true(auto_compiles(common, 5e9, 20));
    assert_true(auto_compiles(rare, 5e9, 132));
    assert_false(auto_compiles(rare, 5e8, 132));
}

#define CACHE_TEST(name) \
    cmocka_unit_test_setup_teardown(name, use_the_scratch_folder, empty_the_cache)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_follows_the_structure_and_nothing_else),
        cmocka_unit_test(nvrtc_compiles_every_variation),
        cmocka_unit_test(a_card_that_nvrtc_does_not_know_gets_ptx),
        CACHE_TEST(a_damaged_entry_is_a_miss),
        CACHE_TEST(what_was_used_longest_ago_goes_first),
        CACHE_TEST(an_entry_stays_whole_while_others_write_it),
        CACHE_TEST(of_several_threads_one_makes_an_entry),
        CACHE_TEST(auto_compiles_sooner_for_a_rare_variation_and_on_a_small_card),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
