#include "files/import/tape.hpp"

#include "race/setup/default_arena.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr char sync_byte = '\xE6';
constexpr int screen_address = 0x0500;

int byte_of(char byte) {
    return static_cast<unsigned char>(byte);
}

int word_at(std::string_view bytes, std::size_t at) {
    return byte_of(bytes[at]) * 256 + byte_of(bytes[at + 1]);
}

std::string hex(int word) {
    return fmt::format("{:04X}H", word);
}

char32_t character_of(int byte) {
    constexpr std::u32string_view cyrillic = U"ЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧ█";
    if (byte == 0 || byte >= 0x80) {
        return U' '; // The upper half holds the video controller's codes, which show nothing.
    }
    if (byte >= 0x60) {
        return item(cyrillic, byte - 0x60);
    }
    return byte < 0x20 ? U'▒' : static_cast<char32_t>(byte);
}

void check_trailer(std::string_view trailer, std::string_view data, Problems& problems) {
    constexpr std::size_t most_zeros = 3;
    const std::size_t sync = trailer.find_first_not_of('\0');
    if (sync > most_zeros || trailer[sync] != sync_byte || trailer.size() < sync + 3) {
        problems.push_back(warning(Message{"problem.no_checksum"}));
    } else if (const int stored = word_at(trailer, sync + 1); stored != tape_checksum(data)) {
        problems.push_back(
            warning(Message{"problem.wrong_checksum", hex(stored), hex(tape_checksum(data))}));
    }
}

} // namespace

int tape_checksum(std::string_view data) {
    int sum = 0;
    for (const char byte : data.substr(0, data.size() - 1)) {
        sum = (sum + byte_of(byte) * 257) % 0x10000;
    }
    return sum / 256 * 256 + (sum + byte_of(data.back())) % 256;
}

std::optional<std::vector<std::u32string>> read_tape_screen(std::string_view bytes,
                                                            Problems& problems) {
    constexpr std::size_t header = 4;
    bytes.remove_prefix(bytes.starts_with(sync_byte) ? 1 : 0);
    if (bytes.size() < header || word_at(bytes, 2) < word_at(bytes, 0)) {
        problems.push_back({Message{"problem.not_a_tape"}});
        return std::nullopt;
    }
    const int start = word_at(bytes, 0);
    const int length = word_at(bytes, 2) - start + 1;
    const std::string_view data = bytes.substr(header, static_cast<std::size_t>(length));
    if (start != screen_address) {
        problems.push_back({Message{"problem.tape_is_a_program", hex(start), hex(screen_address)}});
        return std::nullopt;
    }
    if (count_of(data) < length) {
        problems.push_back({Message{"problem.tape_cut_short", data.size(), length}});
        return std::nullopt;
    }
    check_trailer(bytes.substr(header + data.size()), data, problems);

    std::vector<std::u32string> rows(classic_field.height);
    for (const Point cell : Rect::of(classic_field.size())) {
        const int offset = cell.y * screen_size.width + cell.x;
        item(rows, cell.y) += offset < length ? character_of(byte_of(item(data, offset))) : U' ';
    }
    return rows;
}

} // namespace rally86
