#include "support/readers.hpp"

#include "core/text.hpp"
#include "drivers/driver.hpp"
#include "files/formats/author_run.hpp"
#include "files/formats/replay_file.hpp"
#include "files/import/import.hpp"
#include "files/store/gamepad_mappings.hpp"
#include "files/store/records.hpp"
#include "files/zip/libzip_codec.hpp"
#include "games/racing/maps/pack_card.hpp"
#include "games/racing/online/offers.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "games/racing/storage/winnings.hpp"
#include "games/valves/valves_save.hpp"
#include "race/session/replaying.hpp"
#include "screen/drop_ins/language_file.hpp"
#include "screen/drop_ins/theme_file.hpp"
#include "screen/settings.hpp"
#include "screen/widgets/new_record.hpp"
#include "screen/widgets/problem_list.hpp"
#include "screen/widgets/thumbnail.hpp"
#include "support/learner.hpp"
#include "support/maps.hpp"
#include "support/net_party.hpp"
#include "support/sandbox.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

bool use_track(const TrackReading& reading) {
    const auto [track, problems] = check_reading(reading);
    for (const Problem& problem : problems) {
        expect(is_utf8(translate(problem.in_full(), russian())), "a message is not text");
    }
    if (!reading.draft) {
        return false;
    }
    Canvas canvas;
    draw_plan(canvas, {}, *reading.draft, track.get(), Look::scenic, english());
    draw_thumbnail(canvas, whole_screen, *reading.draft, Look::scenic);
    if (!track) {
        return false;
    }
    author_run_of(track);
    expect(parse_track(track_text(track->draft)).draft == track->draft,
           "a track changed on saving");
    for (const Rules rules : all_of<Rules>()) {
        RaceSession session{{.game = track->draft.game,
                             .rules = rules,
                             .track = track,
                             .cars = ruleset_of(rules).most_cars}};
        for (const CarId car : session.race().cars()) {
            session.set_source(car, stand_still);
        }
        set_driver(session, CarId::first, Level::hard);
        session.run_to(60);
        expect(session.race().car(CarId::first).crashes == 0, "the hard driver crashed");
    }
    return true;
}

bool use_picture(std::string_view bytes) {
    const auto decode = [](std::string_view /*bytes*/) {
        Grid<Rgba> pixels{{5, 3}, Rgba{0, 0, 0}};
        pixels[{1, 1}] = Rgba{255, 255, 255};
        return pixels;
    };
    return import_picture_file(bytes, decode).draft.has_value();
}

bool use_replay(std::string_view bytes) {
    constexpr int enough_turns = 3000;
    Replay replay = read_replay(parse_json(bytes));
    replay.turns.resize(std::min<std::size_t>(replay.turns.size(), enough_turns));
    expect(trace_of(read_replay(parse_json(replay_text(replay)))) == trace_of(replay),
           "a replay changed on saving");
    return true;
}

bool use_stored(Reader reader, std::string_view bytes) {
    const Sandbox sandbox;
    sandbox.write(reader == Reader::settings ? "config/rally86/settings.json"
                                             : "data/rally86/records.json",
                  bytes);
    Store store{sandbox.folders()};
    if (reader == Reader::settings) {
        const Settings before = load_settings(store, {});
        Settings after = before;
        after.glow = !before.glow;
        after.names[Seat::second] = "Ёж";
        save_settings(store, before, after);
        const bool quiet = store.take_notices().empty();
        expect(!quiet || load_settings(store, {}) == after, "a setting changed on saving");
        return quiet;
    }
    const Context context{.store = store,
                          .tracks = TrackLibrary{store.folders()},
                          .settings = {},
                          .random = Random{1}};
    Canvas canvas;
    for (const StoredTable& table : load_all_records(store)) {
        draw_records(canvas, whole_screen, table.records, context,
                     [](int time) { return time_text(time); });
    }
    add_record(store, {"chunks", Best::highest}, {"A", 1});
    return store.take_notices().empty();
}

/// It keeps its files and its shipped maps from one input to the next.
Context& lasting_context() {
    static const Sandbox home;
    static Context context = [] {
        Context made{.store = Store{home.folders()},
                     .tracks = TrackLibrary{home.folders()},
                     .settings = {},
                     .random = Random{1}};
        made.tracks.refresh();
        return made;
    }();
    return context;
}

bool use_pack(std::string_view bytes) {
    Context& context = lasting_context();
    const TrackFolder folder{
        .path = "pack", .draft = parse_pack(bytes), .entries = {context.tracks.first_circuit()}};
    const auto pack = std::make_shared<const Pack>(pack_of(folder, context.tracks, russian()));
    Canvas canvas;
    draw_pack_card(canvas, {36, 2, 41, 20}, *pack, context);
    if (!pack->usable()) {
        return false;
    }
    for (int cars = 1; cars <= count_of(all_cars); ++cars) {
        Series series = series_for(pack, {.setup = {.cars = cars}});
        while (!series.is_over()) {
            series = series.next(context);
            const RaceSetup& setup = series.match().setup;
            expect(Range{2, setup.ruleset().most_cars}.contains(setup.cars),
                   "a race has the wrong number of cars");
            expect(!unsuitable_cell(setup.track->draft, setup.ruleset()),
                   "a race's rules lack its cells");
            series.add_result(results_of(Race{setup}), "");
        }
    }
    return true;
}

bool use_language(std::string_view bytes) {
    Problems problems;
    const Language language = read_language("pl", parse_object(bytes), problems);
    for (const auto& entry : language.strings()) {
        const std::string text = translate(Message{entry.first, 1, 22, "x", 5, 0, 7}, language);
        expect(
            std::ranges::all_of(
                decode(text), [](char32_t letter) { return letter == U'\n' || font_has(letter); }),
            "a string cannot be drawn");
    }
    return first_error(problems) == nullptr;
}

bool use_theme(std::string_view bytes) {
    Problems problems;
    read_theme("mine", parse_object(bytes), problems);
    Canvas canvas;
    draw_problems(canvas, whole_screen, problems, lasting_context());
    return first_error(problems) == nullptr;
}

/// Puts a file into the data folder, in place of it and of any that was set aside.
Store& store_with(const Path& file, std::string_view bytes) {
    Store& store = lasting_context().store;
    std::filesystem::remove_all(store.folders().data);
    store.take_notices();
    store.write(store.folders().data / file, bytes);
    return store;
}

bool use_series(std::string_view bytes) {
    Context& context = lasting_context();
    const auto saves = load_saves(store_with("saves/series.json", bytes));
    const bool accepted = context.store.take_notices().empty();
    std::vector<std::pair<SharedPack, Unfinished>> events{
        {{}, unfinished_series(Event::cup, nullptr, Venue::home, context)}};
    static const std::vector<SharedPack> packs = career_packs(context);
    for (const SharedPack& pack : packs) {
        events.emplace_back(
            pack, unfinished_series(Event::championship, pack.get(), Venue::home, context));
    }
    for (const auto& [pack, unfinished] : events) {
        if (const auto& saved = unfinished.fitting) {
            const Match first;
            Series series = series_for(pack, first, saved->progress,
                                       recognise(saved->progress, first, context.settings));
            series.save_in({.own = saved->id});
            Canvas canvas;
            draw_standings(canvas, series, nullptr, {}, context);
            save_series(series, context.store);
            expect(load_saves(context.store).size() == saves.size(), "a save was lost on saving");
        }
    }
    return accepted;
}

bool use_trophies(std::string_view bytes) {
    Context& context = lasting_context();
    const Winnings before = load_winnings(store_with("trophies.json", bytes), context.tracks);
    const bool accepted = context.store.take_notices().empty();
    add_winnings(Series{Match{.entrants = {{Seat::first, Level::one}}}},
                 {{CarId::first, 1}, {CarId::second, 2}}, context);
    expect(load_winnings(context.store, context.tracks).trophies == before.trophies,
           "a trophy was lost on saving");
    return accepted;
}

bool use_zip(std::string_view bytes) {
    const ZipCodec codec = libzip_codec();
    const Bundle bundle = codec.unzip(bytes);
    for (const auto& file : bundle.files) {
        const std::string& path = file.first;
        expect(path == printable(path), "a path is not printable");
        expect(('/' + path + '/').find("/../") == std::string::npos && !path.starts_with('/'),
               "a path leads out");
    }
    expect(codec.unzip(codec.zip(bundle)).files == bundle.files, "a file changed on zipping");
    return true;
}

bool use_packet(std::string_view bytes) {
    const std::optional<Packet> packet = decode_packet(bytes);
    if (!packet) {
        return false;
    }
    expect(decode_packet(encode_packet(*packet)) == packet, "a packet changed on sending");
    if (const auto* offer = std::get_if<Offer>(&*packet)) {
        const OfferedRace offered_race = read_offer(*offer);
        const SharedRace race{offered_race.start, offered_race.cars_of(MachineId::first_guest), 0};
        expect(is_utf8(offered_race.names_at(MachineId::host)), "a name is not text");
        Canvas canvas;
        draw_standings(canvas, series_of(offered_race, MachineId::first_guest, {Seat::first}, {}),
                       nullptr, {}, lasting_context());
    }
    return true;
}

/// The first message says whose they are: the host's if only a host sends its kind.
bool use_peer(std::string_view bytes) {
    constexpr std::string_view separator = "\xFF\xFF";
    std::vector<Bytes> messages;
    for (std::size_t start = 0; start <= bytes.size();) {
        const std::size_t end = std::min(bytes.find(separator, start), bytes.size());
        messages.emplace_back(bytes.substr(start, end - start));
        start = end + separator.size();
    }
    const Packet first = decode_packet(messages.front()).value_or(Goodbye{});
    const bool from_host = std::holds_alternative<HostFrame>(first) ||
                           std::holds_alternative<Offer>(first) ||
                           std::holds_alternative<Reply>(first);

    NetParty party{1, {LineFaults{}}};
    party.begin({.rules = Rules::party, .speed = speeds.most});
    party.wait(countdown_length + 20);
    party.machine(from_host ? 0 : 1).network.tamper = [&messages](const Bytes& own) {
        return messages.empty() ? std::vector{own} : std::exchange(messages, {});
    };
    party.wait(ticks_per_second / 2);
    return !party.guest(1).ending();
}

} // namespace

bool feed(Reader reader, std::string_view bytes) {
    try {
        switch (reader) {
        case Reader::track: return use_track(parse_track(bytes));
        case Reader::replay: return use_replay(bytes);
        case Reader::tape: return use_track(import_tape(bytes));
        case Reader::drawing: return use_track(import_text(bytes));
        case Reader::picture: return use_picture(bytes);
        case Reader::dos_save: return !valves_solution(parse_dos_save(bytes)).empty();
        case Reader::gamepads: return !parse_gamepad_database(bytes, "Linux").fault;
        case Reader::pack: return use_pack(bytes);
        case Reader::language: return use_language(bytes);
        case Reader::theme: return use_theme(bytes);
        case Reader::series: return use_series(bytes);
        case Reader::trophies: return use_trophies(bytes);
        case Reader::zip: return use_zip(bytes);
        case Reader::packet: return use_packet(bytes);
        case Reader::peer: return use_peer(bytes);
        case Reader::settings:
        case Reader::records: return use_stored(reader, bytes);
        }
    } catch (const Failure& failure) {
        expect(is_utf8(translate(failure.message(), english())), "a message is not text");
    }
    return false;
}

} // namespace rally86
