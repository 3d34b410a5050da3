#include "support/session.hpp"

#include "app/catalog.hpp"
#include "core/text.hpp"
#include "files/zip/libzip_codec.hpp"
#include "support/display.hpp"

#include <cmath>
#include <set>

namespace rally86 {

namespace {

/// Exact colours are shown only in the colour theme.
bool is_readable(Paint ink, Paint paper) {
    return std::ranges::all_of(built_in_themes(), [&](const Theme& theme) {
        const bool shown = theme.look == Look::scenic || !(ink.is_exact() || paper.is_exact());
        return !shown || contrast(ink.in(theme.palette), paper.in(theme.palette)) >= 4.5;
    });
}

std::string fault_in(const Canvas& canvas) {
    static std::vector<std::pair<Paint, Paint>> readable;
    for (const Point at : whole_screen) {
        const auto [glyph, ink, paper] = canvas[at];
        const char32_t letter = to_lower(glyph.character());
        if (!font_has(glyph.character())) {
            return "no glyph or no string at " + describe(glyph.character());
        }
        const bool wall = letter == U'x' && ink == Colour::wall;
        const bool text =
            (letter > U' ' && letter <= U'z' && letter != U'+' && letter != U'*' && !wall) ||
            (letter >= U'а' && letter <= U'я');
        const bool worded = letter >= U'а' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
        if (text && paper.is_exact() && !worded) {
            // In a scenery, signs such as `~` are marks on the road.
            if (contrast(ink.in(default_theme().palette), paper.exact()) < 2) {
                return "faint mark: " + describe(letter);
            }
        } else if (text && !contains(readable, std::pair{ink, paper})) {
            if (!is_readable(ink, paper)) {
                return "faint text: " + describe(glyph.character()) + " in row " +
                       std::to_string(at.y + 1);
            }
            readable.emplace_back(ink, paper);
        }
    }
    return canvas.cut_off().empty() ? "" : "cut off: " + canvas.cut_off();
}

std::string clash_in(const Shortcuts& shortcuts) {
    std::vector<Chord> seen;
    for (const Shortcut& shortcut : shortcuts) {
        for (const Chord chord : shortcut.chords) {
            if (contains(seen, chord)) {
                return "two shortcuts on " + key_name(chord.key);
            }
            seen.push_back(chord);
        }
    }
    return {};
}

FileExchange exchange_into(Exchanged& record) {
    return {.choose_files = [&record] { ++record.files_asked_for; },
            .download = [&record](const Path& name,
                                  std::string_view bytes) { record.downloads[name] = bytes; },
            .download_all_data = [&record] { ++record.copies_of_all_data; },
            .copy_link = [&record](std::string_view track) { record.linked = track; }};
}

} // namespace

Session::Session(Language language, Seed seed, std::shared_ptr<Neighbourhood> neighbours)
    : language_(std::move(language)), seed_(seed), neighbours_(std::move(neighbours)),
      network_(std::make_shared<MemoryNetwork>(neighbours_->world)) {
    neighbours_->sessions.push_back(this);
    kill_and_restart();
}

Session::~Session() {
    std::erase(neighbours_->sessions, this);
}

void Session::restart() {
    app_->close();
    kill_and_restart();
}

void Session::kill_and_restart() {
    Store store{sandbox_.folders()};
    DropIns drop_ins;
    drop_ins.refresh(store.folders());
    const Settings settings = load_settings(store, {.language = language_}, drop_ins);
    Context context{.store = store,
                    .tracks = TrackLibrary{store.folders()},
                    .drop_ins = drop_ins,
                    .settings = settings,
                    .random = Random{seed_++},
                    .zip_codec = libzip_codec(),
                    .network = is_in_browser_ ? nullptr : network_,
                    .file_exchange =
                        is_in_browser_ ? std::optional{exchange_into(exchanged_)} : std::nullopt,
                    .can_quit = !is_in_browser_};
    app_ = std::make_unique<App>(std::move(context));
    wait(1);
}

void Session::move_to_browser() {
    is_in_browser_ = true;
    restart();
}

void Session::wait(Ticks ticks) {
    for (; ticks > 0; --ticks) {
        send({});
    }
}

void Session::send(const Signals& signals) {
    neighbours_->world.tick();
    for (Session* session : neighbours_->sessions) {
        session->app_->tick(session == this ? signals : Signals{});
    }
}

void Session::press(std::initializer_list<Chord> chords) {
    for (const auto [key, with] : chords) {
        const auto modifiers = [held = with](bool down) {
            return Signals{KeySignal{Key::left_ctrl, down && held.ctrl},
                           KeySignal{Key::left_alt, down && held.alt},
                           KeySignal{Key::left_shift, down && held.shift}};
        };
        Signals signals = modifiers(true);
        signals.insert(signals.end(), {KeySignal{key, true}, KeySignal{key, false}});
        send(signals);
        send(modifiers(false));
        canvas();
    }
}

void Session::type(std::string_view text) {
    for (const char32_t character : decode(text)) {
        send({KeySignal{Key::grave, true}, TextSignal{character}, KeySignal{Key::grave, false}});
    }
}

void Session::click(Point cell) {
    send({MouseSignal{MouseAction::left_down, cell}});
    send({MouseSignal{MouseAction::left_up, cell}});
}

void Session::plug_in(GamepadId gamepad, const GamepadModel& model, const GamepadState& state) {
    send({GamepadSignal{gamepad, state, model}});
}

void Session::press_on(GamepadId gamepad, Key key) {
    GamepadState state;
    if (is_raw_button(key)) {
        state.raw = {{RawControl::Kind::button, key - Key::button0}};
    } else {
        state.held.set(key, true);
    }
    send({GamepadSignal{gamepad, GamepadState{}}, GamepadSignal{gamepad, state}});
    send({GamepadSignal{gamepad, GamepadState{}}});
    canvas();
}

void Session::open(std::string_view name) {
    const CatalogEntry& entry = *catalog_entry(name);
    if (entry.page != TitlePage::front) {
        open(name_of(entry.page));
    }
    press(Key::digit0 + (place_on_page(entry, context()) + 1) % 10);
}

void Session::choose(std::string_view label, Key key) {
    for (int tries = 0; tries < 40; ++tries) {
        std::u32string selected;
        for (const Point at : whole_screen.inset(0, 1)) {
            selected.append(canvas_[at].paper == Colour::accent ? 1 : 0,
                            canvas_[at].glyph.character());
        }
        if (tries > 0 && mentions(encode(selected), label)) {
            press(key);
            return;
        }
        tries == 0 ? static_cast<void>(canvas()) : press(Key::down);
    }
    FAIL("no item \"", label, "\" in\n", screen());
}

void Session::wait_for(std::string_view text) {
    for (int waits = 0; !shows(text); ++waits) {
        REQUIRE_MESSAGE(waits < 2400, "no \"", text, "\" in\n", screen());
        wait(ticks_per_second / 4);
    }
}

void Session::wait_to_hear(Cue cue) {
    for (Ticks waited = 0; std::ranges::count(heard(), cue, &Sound::cue) == 0; ++waited) {
        REQUIRE_MESSAGE(waited < 600 * ticks_per_second, "no sound of ", name_of(cue));
        wait(1);
    }
}

const Canvas& Session::canvas() {
    app_->draw(canvas_);
    if (const std::string fault = fault_in(canvas_) + clash_in(app_->shortcuts()); !fault.empty()) {
        FAIL_CHECK(fault, "\n", canvas_.text());
    }
    return canvas_;
}

bool Session::shows(std::string_view text) {
    return canvas_shows(canvas(), text);
}

bool canvas_shows(const Canvas& canvas, std::string_view text) {
    std::string all = canvas.text();
    const auto both_spaces = [](char one, char two) { return one == ' ' && two == ' '; };
    all.erase(std::ranges::unique(all, both_spaces).begin(), all.end());
    return mentions(all, text);
}

std::optional<Point> Session::find(char32_t character) {
    const std::u32string text = decode(screen());
    for (const CarId id : all_cars) {
        if (const auto pixel = pixel_of_car(canvas_, id); pixel && sign_of(id) == character) {
            return cell_of_pixel(*pixel);
        }
    }
    for (const char* name : {"flag_1", "flag_2"}) {
        if (const auto flag = sprite_showing(canvas_, bitmap_named(name));
            flag && character == U'⚑') {
            return cell_of_pixel(flag->middle());
        }
    }
    for (const Point at : whole_screen.inset(0, 1)) {
        if (item(text, at.y * (screen_size.width + 1) + at.x) == character) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace rally86
