#include "games/racing/setup/names_screen.hpp"

#include "core/text.hpp"
#include "games/racing/setup/lineup_panel.hpp"
#include "games/racing/storage/tally.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

namespace {

constexpr Size name_card{19, 21};

std::optional<Point> cursor_step(Key key) {
    switch (key) {
    case Key::left:
    case Key::gamepad_left: return Point{-1, 0};
    case Key::right:
    case Key::gamepad_right: return Point{1, 0};
    case Key::up:
    case Key::gamepad_up: return Point{0, -1};
    case Key::down:
    case Key::gamepad_down: return Point{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

NamesScreen::NamesScreen(Context& context, People people, Callback then)
    : Screen(context, {.typing = true, .seating = Seating::joining}), people_(people),
      then_(std::move(then)) {
    const std::vector<std::string> earlier = earlier_names(context);
    Point corner{(screen_size.width - head_count(people) * name_card.width) / 2, 2};
    for (const Seat seat : all_seats) {
        if (people[seat]) {
            pickers_.emplace_back(context, seat, earlier, Rect::of(name_card, corner));
            corner.x += name_card.width;
        }
    }
}

std::vector<Seat> NamesScreen::seats_for_gamepads() const {
    std::vector<Seat> seats(pickers_.size());
    std::ranges::transform(pickers_, seats.begin(), &NamePicker::seat);
    return seats;
}

NamePicker& NamesScreen::next_picker() {
    const auto next = std::ranges::find_if(
        pickers_, [](const NamePicker& each) { return each.stage() != NamePicker::Stage::done; });
    return next != pickers_.end() ? *next : pickers_.front();
}

std::optional<int> NamesScreen::typist() const {
    const auto found = std::ranges::find_if(pickers_, [this](const NamePicker& each) {
        return each.seat() == at_keyboard_ && each.stage() == NamePicker::Stage::spelling;
    });
    return found != pickers_.end() ? std::optional{static_cast<int>(found - pickers_.begin())}
                                   : std::nullopt;
}

std::vector<std::string> NamesScreen::taken_from(const NamePicker& picker) const {
    std::vector<std::string> names;
    for (const NamePicker& other : pickers_) {
        if (&other != &picker && other.stage() == NamePicker::Stage::done) {
            names.push_back(other.name());
        }
    }
    return names;
}

void NamesScreen::pick(NamePicker& picker, Device device) {
    picker.pick(taken_from(picker));
    if (device == Device::keyboard && !typist()) {
        at_keyboard_ = picker.seat();
    }
}

Shortcuts NamesScreen::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.move", [this](Point step) { next_picker().move(step); });
    table.push_back(
        {confirm_keys(), "keys.choose", [this] { pick(next_picker(), context().device); }});
    table.push_back(
        {{Key::backspace, Key::gamepad_west}, "keys.erase", [this] { next_picker().back(); }});
    table.push_back({{Key::gamepad_start},
                     "keys.done",
                     [this] { next_picker().finish(taken_from(next_picker())); },
                     Listed::in_help});
    table.push_back({paste_keys(), "keys.paste",
                     [this] { add_letters(pasted_line(context().clipboard)); }, Listed::in_help});
    table.push_back(back_shortcut());
    return table;
}

void NamesScreen::add_letters(const std::u32string& letters) {
    const std::optional<int> index = typist();
    NamePicker& picker = index ? item(pickers_, *index) : next_picker();
    at_keyboard_ = picker.seat();
    picker.add_letters(letters);
}

bool NamesScreen::take(const Press& press) {
    return on_gamepad(press.key()) ? take_from_gamepad(press) : take_from_keyboard(press);
}

bool NamesScreen::take_from_gamepad(const Press& press) {
    const auto own =
        std::ranges::find(pickers_, context().seats.seat_of(press.gamepad),
                          [](const NamePicker& each) { return std::optional{each.seat()}; });
    if (own == pickers_.end()) {
        return false;
    }
    const Key key = press.key();
    // One person's way back must not close the screen on another who is spelling.
    const bool may_close = std::ranges::none_of(pickers_, [](const NamePicker& each) {
        return each.stage() == NamePicker::Stage::spelling;
    });
    if (key == Key::gamepad_east && may_close && own->stage() == NamePicker::Stage::listing) {
        return false;
    }
    if (const std::optional<Point> step = cursor_step(key)) {
        own->move(*step);
    } else if (press.repeat) {
        return true;
    } else if (key == Key::gamepad_south) {
        pick(*own, Device::gamepad);
    } else if (key == Key::gamepad_west || key == Key::gamepad_east) {
        own->back();
    } else if (key == Key::gamepad_start) {
        own->finish(taken_from(*own));
    } else {
        return false;
    }
    return true;
}

// Whoever is typing has the whole keyboard.
bool NamesScreen::take_from_keyboard(const Press& press) {
    const Key key = press.key();
    if (contains(paste_keys(), press.chord)) {
        return false;
    }
    if (const std::optional<int> index = typist()) {
        NamePicker& picker = item(pickers_, *index);
        if (press.typed != 0 && !has_just_picked_) {
            picker.type(press.typed);
        } else if (const std::optional<Point> step = cursor_step(key)) {
            picker.move(*step);
        } else if (key == Key::backspace) {
            picker.back();
        } else if ((key == Key::enter || key == Key::numpad_enter) && !press.repeat) {
            picker.finish(taken_from(picker));
        }
        return key != Key::escape && key != Key::f1 && key != Key::f11;
    }
    // Someone who is alone just types, and moves with the arrows.
    if (pickers_.size() == 1) {
        if (press.typed > U' ') {
            add_letters({press.typed});
        }
        return press.typed != 0;
    }
    for (NamePicker& picker : pickers_) {
        const auto control = context().controllers(people_).control(picker.seat(), press);
        if (!control || control == Control::pause || picker.stage() == NamePicker::Stage::done ||
            context().seats.gamepad(picker.seat())) {
            continue;
        }
        if (control != Control::action) {
            picker.move(input_of(*control).step());
        } else if (!press.repeat) {
            pick(picker, Device::keyboard);
            has_just_picked_ = true;
        }
        return true;
    }
    return false;
}

void NamesScreen::point(const MouseSignal& mouse) {
    for (NamePicker& picker : pickers_) {
        if (mouse.action == MouseAction::left_down && picker.point_at(mouse.cell)) {
            pick(picker, Device::keyboard);
        }
    }
}

std::optional<TextField> NamesScreen::text_field() const {
    const std::optional<int> index = typist();
    return index ? std::optional{TextField{encode(item(pickers_, *index).letters()), longest_name}}
                 : std::nullopt;
}

void NamesScreen::set_text(std::string_view text) {
    if (const std::optional<int> index = typist()) {
        item(pickers_, *index).set_letters(decode(printable(text)));
    }
}

void NamesScreen::update(const Input& /*input*/) {
    has_just_picked_ = false;
    if (next_picker().stage() == NamePicker::Stage::done) {
        leave();
        close();
        then_();
    }
}

void NamesScreen::leave() {
    for (const NamePicker::Stage stage : {NamePicker::Stage::spelling, NamePicker::Stage::done}) {
        for (const NamePicker& picker : pickers_) {
            if (picker.stage() == stage &&
                (stage == NamePicker::Stage::done || !picker.name().empty())) {
                set_name(context().settings, picker.seat(), picker.name());
            }
        }
    }
}

void NamesScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("names.title"));
    for (const NamePicker& picker : pickers_) {
        picker.draw(canvas, usual_car(picker.seat()), taken_from(picker));
        const std::string device = text(device_of(picker.seat(), people_, context()));
        if (count_of(decode(device)) <= name_card.width - 2) {
            canvas.write(picker.area().row(name_card.height - 1).inset(1, 0), device, {Colour::dim},
                         Align::centre);
        }
    }
    const std::string_view about = pickers_.size() == 1 ? "names.alone" : "names.about";
    canvas.write_lines({3, 24, 72, 4}, text(typist() ? "names.typing" : about), {Colour::dim},
                       Align::centre);
}

void set_name(Settings& settings, Seat seat, const std::string& name) {
    std::ranges::replace_if(
        settings.names.values,
        [&name](const std::string& other) { return PersonName{other} == PersonName{name}; }, "");
    settings.names[seat] = name;
}

MenuItem names_item(Context& context, People people) {
    const auto open = [&context, people] {
        if (head_count(people) > 0) {
            context.open(std::make_shared<NamesScreen>(context, people));
        } else {
            context.refuse("names.nobody");
        }
    };
    return with_note({Message{"names.row"}, open});
}

} // namespace rally86
