#include "games/racing/setup/name_picker.hpp"

#include "core/text.hpp"
#include "games/racing/series/identity.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

constexpr int new_name_row = 0;
constexpr int no_name_row = 1;
constexpr int first_name_row = 2;

constexpr std::array<std::u32string_view, 8> name_letters{U"ABCDEFGHI", U"JKLMNOPQR", U"STUVWXYZ-",
                                                          U"АБВГДЕЁЖЗ", U"ИЙКЛМНОПР", U"СТУФХЦЧШЩ",
                                                          U"ЪЫЬЭЮЯ_.0", U"123456789"};
constexpr int first_cyrillic_row = 3;
/// Its left half erases, and its right half ends the name.
constexpr int commands_row = count_of(name_letters);
constexpr Rect name_keys{0, 0, count_of(name_letters[0]), commands_row + 1};
constexpr int erase_keys = name_keys.width / 2;

bool is_among(const std::string& name, const std::vector<std::string>& names) {
    return !name.empty() && std::ranges::any_of(names, [&name](const std::string& other) {
        return PersonName{name} == PersonName{other};
    });
}

} // namespace

NamePicker::NamePicker(Context& context, Seat seat, std::vector<std::string> earlier, Rect area)
    : context_(&context), seat_(seat), earlier_(std::move(earlier)), area_(area) {
    if (const auto own = std::ranges::find(earlier_, context.settings.names[seat]);
        own != earlier_.end()) {
        row_ = first_name_row + static_cast<int>(own - earlier_.begin());
    }
    const std::u32string sample = decode(context.text(default_name(seat)));
    key_.y = !sample.empty() && sample.front() >= U'А' ? first_cyrillic_row : 0;
}

std::string NamePicker::name() const {
    if (row_ == new_name_row) {
        return std::string{trim(encode(letters_))};
    }
    return row_ == no_name_row ? "" : item(earlier_, row_ - first_name_row);
}

void NamePicker::move(Point step) {
    if (stage_ == Stage::listing) {
        row_ = wrap(row_ + step.y, first_name_row + count_of(earlier_));
    } else if (stage_ == Stage::spelling && key_.y == commands_row && step.x != 0) {
        key_.x = key_.x < erase_keys ? name_keys.width - 1 : 0;
    } else if (stage_ == Stage::spelling) {
        key_ = wrap(key_ + step, name_keys.size());
    } else {
        stage_ = row_ == new_name_row ? Stage::spelling : Stage::listing;
    }
    context_->play(Cue::move);
}

void NamePicker::pick(const std::vector<std::string>& taken) {
    if (stage_ == Stage::listing && row_ == new_name_row) {
        stage_ = Stage::spelling;
        context_->play(Cue::choose);
    } else if (stage_ == Stage::spelling && key_.y != commands_row) {
        type(letter_at(key_));
    } else if (stage_ == Stage::spelling && key_.x < erase_keys) {
        back();
    } else {
        finish(taken);
    }
}

void NamePicker::finish(const std::vector<std::string>& taken) {
    if (is_among(name(), taken)) {
        context_->refuse("names.taken", name());
    } else if (std::exchange(stage_, Stage::done) != Stage::done) {
        context_->play(Cue::flag, livery_of(usual_car(seat_)).voice);
    }
}

void NamePicker::back() {
    if (stage_ == Stage::spelling && !letters_.empty()) {
        letters_.pop_back();
    } else {
        stage_ = Stage::listing;
    }
    context_->play(Cue::back);
}

void NamePicker::set_letters(std::u32string letters) {
    letters.erase(0, letters.find_first_not_of(U' '));
    context_->play(count_of(letters) > longest_name ? Cue::refuse : Cue::move);
    letters_ = letters.substr(0, longest_name);
}

void NamePicker::add_letters(const std::u32string& letters) {
    row_ = new_name_row;
    stage_ = Stage::spelling;
    set_letters(letters_ + letters);
}

// A word begins with a capital.
char32_t NamePicker::letter_at(Point key) const {
    const char32_t letter = item(item(name_letters, key.y), key.x);
    if (letter == U'_') {
        return U' ';
    }
    return letters_.empty() || letters_.back() == U' ' ? letter : to_lower(letter);
}

Rect NamePicker::body() const {
    return {area_.x + 1, area_.y + 7, area_.width - 2, area_.height - 8};
}

int NamePicker::first_row() const {
    return std::max(row_ - body().height + 1, 0);
}

Rect NamePicker::key_area(Point key) const {
    const Rect row = body().row(key.y);
    if (key.y != commands_row) {
        return {row.x + 2 * key.x, row.y, 1, 1};
    }
    const int half = row.width / 2;
    return {key.x < erase_keys ? row.x : row.right() - half, row.y + 1, half, 1};
}

bool NamePicker::point_at(Point cell) {
    if (stage_ == Stage::spelling) {
        for (const Point key : name_keys) {
            if (key_area(key).contains(cell)) {
                key_ = key;
                return true;
            }
        }
        return false;
    }
    const int row = first_row() + cell.y - body().y;
    if (!body().contains(cell) || row >= first_name_row + count_of(earlier_)) {
        return false;
    }
    stage_ = Stage::listing;
    row_ = row;
    return true;
}

void NamePicker::draw_list(Canvas& canvas, const std::vector<std::string>& taken) const {
    std::vector<std::string> rows{context_->text("names.new"), context_->text("names.none")};
    rows.insert(rows.end(), earlier_.begin(), earlier_.end());
    for (int index = first_row(); index < std::min(count_of(rows), first_row() + body().height);
         ++index) {
        const Rect row = body().row(index - first_row());
        const bool is_selected = index == row_ && stage_ == Stage::listing;
        const bool is_faint = stage_ == Stage::done || is_among(item(rows, index), taken);
        if (is_selected) {
            canvas.fill(row, Colour::accent);
        }
        const Colour ink = is_faint ? Colour::dim : Colour::text;
        canvas.write(row.inset(1, 0), shorten(item(rows, index), row.width - 2),
                     {is_selected ? Colour::background : ink});
    }
}

void NamePicker::draw_board(Canvas& canvas) const {
    for (const Point key : name_keys) {
        const Rect area = key_area(key);
        const bool is_selected = area == key_area(key_);
        const std::string label =
            key.y == commands_row
                ? context_->text(key.x < erase_keys ? "entry.erase" : "entry.done")
                : encode(item(item(name_letters, key.y), key.x));
        canvas.fill(area, is_selected ? Colour::accent : Colour::panel);
        canvas.write(area, label, {is_selected ? Colour::background : Colour::text}, Align::centre);
    }
}

void NamePicker::draw(Canvas& canvas, CarId badge, const std::vector<std::string>& taken) const {
    const Colour colour = colour_of(badge);
    canvas.panel(area_, {}, colour);
    draw_lone_car(canvas, area_.corner() + Point{area_.width / 2, 2}, badge,
                  context_->settings.theme.look);
    std::string shown = name().empty() ? context_->text(default_name(seat_)) : name();
    if (stage_ == Stage::spelling) {
        shown = encode(letters_) + '_';
    }
    canvas.write(area_.row(4).inset(1, 0), shown, {colour}, Align::centre);
    if (stage_ == Stage::done) {
        canvas.write(area_.row(5).inset(1, 0), context_->text("names.done"), {Colour::good},
                     Align::centre);
    }
    if (stage_ == Stage::spelling) {
        draw_board(canvas);
    } else {
        draw_list(canvas, taken);
    }
}

} // namespace rally86
