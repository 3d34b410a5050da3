#include "files/json.hpp"

#include "core/message.hpp"
#include "core/range.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace rally86 {

namespace {

constexpr std::size_t most_depth = 32;
constexpr std::size_t most_entries = 1'000'000;
// The longest replay has four values for each entry. This bounds the memory that any file takes.
constexpr std::size_t most_values = 4 * most_entries + 100'000;

struct Place {
    int line = 1;
    int column = 1;
};

Place place_of(std::string_view text, std::size_t offset) {
    Place place;
    std::size_t line_start = 0;
    for (std::size_t index = 0; index < offset; ++index) {
        if (text[index] == '\n' ||
            (text[index] == '\r' && !text.substr(index).starts_with("\r\n"))) {
            ++place.line;
            line_start = index + 1;
        }
    }
    place.column += width_of(text.substr(line_start, offset - line_start));
    return place;
}

/// Reads a text without building its values, so that a breach of a limit costs little memory.
class Validator final : public nlohmann::json_sax<Json> {
public:
    explicit Validator(std::string_view text) : text_(text), stream_(std::string{text}) {}

    /// Throws a `Failure` for the first fault.
    void validate() {
        Json::sax_parse(stream_, this, Json::input_format_t::json, /*strict=*/true,
                        /*ignore_comments=*/true);
    }

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return value();
    }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool start_object(std::size_t /*size*/) override { return open('}'); }
    bool start_array(std::size_t /*size*/) override { return open(']'); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!levels_.back().keys.insert(name).second) {
            fail_here(Message{"problem.doubled_key", shorten(name, 30)});
        }
        after_key_ = true;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& /*error*/) override {
        if (position > text_.size()) {
            fail("problem.cut_short", text_.size());
        }
        explain(position - 1, token);
    }

private:
    struct Level {
        char closer = ']';
        std::size_t entries = 0;
        std::set<std::string> keys = {};
    };

    bool value() {
        after_key_ = false;
        if (++values_ > most_values ||
            (!levels_.empty() && ++levels_.back().entries > most_entries)) {
            throw Failure{"problem.too_many_entries"};
        }
        return true;
    }

    bool open(char closer) {
        value();
        levels_.push_back({closer});
        if (levels_.size() > most_depth) {
            fail_here(Message{"problem.too_deep", most_depth});
        }
        return true;
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    [[noreturn]] void fail(std::string_view key, std::size_t offset,
                           const std::string& detail = {}) const {
        const Place place = place_of(text_, offset);
        throw Failure{key, place.line, place.column, detail};
    }

    /// Names the line that the parser has come to.
    [[noreturn]] void fail_here(const Message& cause) {
        const auto offset = static_cast<std::size_t>(stream_.tellg());
        throw Failure{"place.line", place_of(text_, offset).line, cause};
    }

    /// Names the likely mistake, from the byte and the token at which parsing stopped.
    [[noreturn]] void explain(std::size_t offset, std::string_view token) const {
        const char found = text_[offset];
        if (!is_utf8(text_) || contains(text_, '\0')) {
            fail("problem.not_utf8", offset);
        }
        if (text_.starts_with("{\\rtf")) {
            fail("problem.rich_text", 0);
        }
        if (const std::size_t fence = text_.find("```");
            fence != std::string_view::npos && (values_ == 0 || found == '`')) {
            fail("problem.code_fence", fence);
        }
        if (values_ == 0 && !contains(text_, '{') && contains(text_, '$')) {
            fail("problem.looks_like_drawing", offset);
        }
        if (!levels_.empty() && found == levels_.back().closer && !after_key_ &&
            contains(token, ',')) {
            fail("problem.trailing_comma", text_.rfind(',', offset));
        }
        if (found == '\t') {
            fail("problem.tab_in_text", offset);
        }
        if (found == '\n' || found == '\r') {
            fail("problem.open_quote", offset);
        }
        if (found == '"' && token.size() > 1 && token.starts_with('"') && !after_key_ &&
            !levels_.empty()) {
            fail("problem.missing_comma", offset + 1 - std::min(token.size(), offset + 1));
        }
        if (offset > 0 && text_[offset - 1] == '\\') {
            fail("problem.backslash", offset - 1);
        }
        const char32_t character = decode(text_.substr(offset, 4)).front();
        if (is_odd_space(character)) {
            fail("problem.odd_space", offset, describe(character));
        }
        const bool quote = contains(std::u32string_view{U"'“”„‘’«»"}, character);
        fail(quote ? "problem.wrong_quotes" : "problem.syntax", offset, describe(character));
    }

    std::string_view text_;
    std::istringstream stream_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
    bool after_key_ = false;
};

} // namespace

Json parse_json(std::string_view text) {
    text = without_mark(text);
    if (trim(text).empty()) {
        throw Failure{"problem.empty_file"};
    }
    Validator{text}.validate();
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

Json parse_object(std::string_view text) {
    Json document = parse_json(text);
    if (!document.is_object()) {
        throw Failure{"problem.no_object"};
    }
    return document;
}

std::vector<std::string> comments_in(std::string_view text) {
    std::vector<std::string> comments;
    bool in_string = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\\') {
            ++index;
        } else if (text[index] == '"') {
            in_string = !in_string;
        } else if (text[index] == '/' && !in_string) {
            const bool block = text.substr(index).starts_with("/*");
            const std::size_t found =
                block ? text.find("*/", index + 2) : text.find_first_of("\r\n", index);
            const std::size_t end = std::min(found, text.size()) + (block ? 2 : 0);
            comments.emplace_back(text.substr(index, end - index));
            index = end - 1;
        }
    }
    return comments;
}

std::string in_quotes(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string_view without_mark(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return bytes.starts_with(mark) ? bytes.substr(mark.size()) : bytes;
}

} // namespace rally86
