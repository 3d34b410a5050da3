#include "core/history.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("the random numbers are SplitMix64's") {
    Random random{0};
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("text is measured, cut and wrapped in cells") {
    CHECK(width_of("Ж-00") == 4);
    CHECK(shorten("Восьмёрка", 5) == "Вось…");
    CHECK(wrap_text("раз два три\n\nдлиннющее", 7) ==
          std::vector<std::string>{"раз два", "три", "", "длиннющ", "ее"});
    CHECK(printable("И\u0306 е\u0308\x1B\u202E\u202C") == "Й ё???");
}

TEST_CASE("bytes that are not UTF-8 become question marks, and spoil nothing beside them") {
    CHECK(is_utf8("Ж😀"));
    for (const std::string bad : {"\xFF", "\xD0", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80"}) {
        CHECK_FALSE(is_utf8(bad));
        CHECK(decode("Ж" + bad + ".json") == U"Ж?.json");
        CHECK(decode("Ж" + bad) == U"Ж?");
        CHECK(width_of(bad + "Ж") == 2);
    }
    CHECK(encode(char32_t{0xD800}) + encode(char32_t{0x110000}) == "??");
}

TEST_CASE("a new step after an undo drops what could be redone") {
    History<int> history{1};
    history.push(2);
    CHECK(history.go(HistoryStep::undo));
    history.push(3);
    CHECK_FALSE(history.go(HistoryStep::redo));
    CHECK(history.go(HistoryStep::undo));
    CHECK(history.now() == 1);
}

} // namespace rally86
