#include "games/chunks/chunks_title.hpp"

#include "core/text.hpp"
#include "games/chunks/chunks_screen.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

RecordTable ChunksTitle::table() const {
    return chunks_table();
}

void ChunksTitle::start(Seed board_number) {
    play(std::make_shared<ChunksScreen>(context(), board_number));
}

void ChunksTitle::ask_for_board() {
    constexpr int most_digits = 9;
    open<TextEntry>(TextEntry::Request{
        Message{"chunks.number"}, "1", most_digits, [this](const std::string& digits) {
            if (!digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos) {
                start(std::stoull(digits));
            } else {
                context().notify("chunks.not_a_number");
            }
        }});
}

MenuItems ChunksTitle::items() {
    return {{Message{"setup.start"}, [this] { start(context().fresh_seed()); }},
            with_note({Message{"chunks.by_number"}, [this] { ask_for_board(); }}),
            set_apart(name_item(context(), Seat::first, Message{"menu.your_name"}))};
}

void ChunksTitle::update(const Input& input) {
    ++ticks_;
    GameTitle::update(input);
    if (std::exchange(launch_.at_once, false)) {
        start(launch_.seed.value_or(context().fresh_seed()));
    }
}

void ChunksTitle::draw(Canvas& canvas) const {
    constexpr std::size_t ticks_a_letter = 12;
    GameTitle::draw(canvas);
    const std::u32string line = decode(text("chunks.scroll"));
    std::size_t letter = ticks_ / ticks_a_letter;
    for (const Point at : whole_screen.row(bottom_row.y - 2)) {
        canvas.put(at, line[letter++ % line.size()], {Colour::second});
    }
}

} // namespace rally86
