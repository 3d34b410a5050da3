#include "net/protocol/wire.hpp"

#include "core/text.hpp"

#include <utility>

namespace rally86 {

namespace {

constexpr std::uint32_t continuation_bit = 0x80;
constexpr std::size_t bytes_in_a_cell = 4;

Range lengths_up_to(std::size_t longest) {
    return {0, static_cast<int>(longest)};
}

std::size_t longest_label(int cells) {
    return static_cast<std::size_t>(cells) * bytes_in_a_cell;
}

} // namespace

void WireWriter::number(int value, Range range) {
    auto rest = static_cast<std::uint32_t>(range.clamp(value) - range.least);
    for (; rest >= continuation_bit; rest >>= 7U) {
        bytes_ += static_cast<char>(rest | continuation_bit);
    }
    bytes_ += static_cast<char>(rest);
}

void WireWriter::fixed64(std::uint64_t value) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        bytes_ += static_cast<char>(value >> shift);
    }
}

void WireWriter::bytes(std::string_view text, std::size_t longest) {
    number(count_of(text), lengths_up_to(longest));
    bytes_ += text.substr(0, longest);
}

void WireWriter::label(std::string_view text, int cells) {
    bytes(shorten(printable(text), cells), longest_label(cells));
}

std::string_view WireReader::take(std::size_t count) {
    failed_ = failed_ || count > rest_.size();
    const std::string_view taken = rest_.substr(0, failed_ ? 0 : count);
    rest_.remove_prefix(taken.size());
    return taken;
}

std::uint32_t WireReader::next_byte() {
    const std::string_view byte = take(1);
    return byte.empty() ? 0U : static_cast<unsigned char>(byte.front());
}

void WireReader::number(int& value, Range range) {
    constexpr unsigned most_bits = 35;
    std::uint64_t above_least = 0;
    bool continues = true;
    for (unsigned shift = 0; continues && shift < most_bits; shift += 7) {
        const std::uint32_t byte = next_byte();
        above_least |= std::uint64_t{byte & ~continuation_bit} << shift;
        continues = byte >= continuation_bit;
    }
    failed_ = failed_ || continues || std::cmp_greater(above_least, range.most - range.least);
    value = range.least + (failed_ ? 0 : static_cast<int>(above_least));
}

void WireReader::fixed64(std::uint64_t& value) {
    value = 0;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        value |= std::uint64_t{next_byte()} << shift;
    }
}

void WireReader::bytes(std::string& text, std::size_t longest) {
    int length = 0;
    number(length, lengths_up_to(longest));
    text = take(static_cast<std::size_t>(length));
}

void WireReader::label(std::string& text, int cells) {
    bytes(text, longest_label(cells));
    text = shorten(printable(text), cells);
}

void WireReader::magic(std::string_view text) {
    const bool matches = take(text.size()) == text;
    failed_ = failed_ || !matches;
}

void WireReader::pad_to(std::size_t size) {
    failed_ = failed_ || size_ < size;
    rest_ = {};
}

} // namespace rally86
