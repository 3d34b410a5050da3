#include "ui/plurals.hpp"

#include "core/range.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace rally86 {

namespace {

/// True if the last digit is one of these, and the number is not in the teens.
bool ends_in(int number, Range digits) {
    return digits.contains(number % 10) && !Range{11, 19}.contains(number % 100);
}

/// The first of three forms that fits, where the last always does.
int first_of(bool one, bool few) {
    if (one) {
        return 0;
    }
    return few ? 1 : 2;
}

constexpr PluralRule as_in_english{" en ", "1, 2", 2, [](int n) { return n == 1 ? 0 : 1; }};

constexpr std::array<PluralRule, 8> other_rules{{
    {" fr pt ", "1, 2", 2, [](int n) { return n <= 1 ? 0 : 1; }},
    {" is mk ", "1, 2", 2, [](int n) { return ends_in(n, {1, 1}) ? 0 : 1; }},
    {" be bs hr ru sr uk ", "1, 2, 5", 3,
     [](int n) { return first_of(ends_in(n, {1, 1}), ends_in(n, {2, 4})); }},
    {" pl ", "1, 2, 5", 3, [](int n) { return first_of(n == 1, ends_in(n, {2, 4})); }},
    {" cs sk ", "1, 2, 5", 3, [](int n) { return first_of(n == 1, Range{2, 4}.contains(n)); }},
    {" lt lv ", "1, 2, 10", 3,
     [](int n) { return first_of(ends_in(n, {1, 1}), ends_in(n, {2, 9})); }},
    {" ro ", "1, 2, 20", 3,
     [](int n) { return first_of(n == 1, n == 0 || Range{1, 19}.contains(n % 100)); }},
    {" sl ", "1, 2, 3, 5", 4,
     [](int n) { return Range{1, 4}.contains(n % 100) ? std::min(n % 100 - 1, 2) : 3; }},
}};

} // namespace

const PluralRule& plural_rule_of(std::string_view code) {
    const std::string word = ' ' + std::string{code.substr(0, code.find('-'))} + ' ';
    const auto found = std::ranges::find_if(other_rules, [&word](const PluralRule& rule) {
        return rule.languages.find(word) != std::string_view::npos;
    });
    return found != other_rules.end() ? *found : as_in_english;
}

} // namespace rally86
