#include "files/formats/typed_number.hpp"

#include "files/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace rally86 {

namespace {

class FractionFinder final : public nlohmann::json_sax<Json> {
public:
    explicit FractionFinder(std::string_view key) : wanted_(key) {}

    const std::optional<std::string>& found() const { return found_; }

    bool key(string_t& name) override {
        is_wanted_ = name == wanted_;
        return true;
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        if (is_wanted_ && depth_ == 1) {
            found_ = text;
            std::ranges::replace(*found_, ',', '.'); // The parser writes the locale's separator.
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return nest(1); }
    bool start_array(std::size_t /*size*/) override { return nest(1); }
    bool end_object() override { return nest(-1); }
    bool end_array() override { return nest(-1); }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    bool nest(int levels) {
        depth_ += levels;
        return true;
    }

    std::string_view wanted_;
    int depth_ = 0;
    bool is_wanted_ = false;
    std::optional<std::string> found_;
};

} // namespace

std::optional<std::string> fraction_as_typed(std::string_view text, std::string_view key) {
    FractionFinder finder{key};
    std::istringstream stream{std::string{text}};
    Json::sax_parse(stream, &finder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return finder.found();
}

} // namespace rally86
