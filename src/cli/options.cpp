#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "files/saving.hpp"
#include "files/zip/libzip_codec.hpp"
#include "platform/picture_decoder.hpp"

#include <cstdio>
#include <random>

namespace rally86 {

namespace {

/// The map that `--track` names.
MapChoice named_map(const std::string& name, Game game, TrackLibrary& library) {
    constexpr int longest_shown = 40;
    std::error_code error;
    if (const Path path = map_path(name, library, game);
        std::filesystem::is_regular_file(path, error)) {
        return {MapChoice::Kind::file, std::filesystem::weakly_canonical(path, error)};
    }
    std::string known;
    for (const SharedEntry& entry : library.entries()) {
        if (const auto& draft = entry->draft();
            draft && entry->suits(game) && width_of(known) < 300) {
            known += (known.empty() ? "" : ", ") + shorten(draft->name, longest_shown);
        }
    }
    throw Failure{"cli.no_such_track", shorten(name, 2 * longest_shown), known};
}

} // namespace

Language Options::output_language() const {
    return language ? *language : language_for_locale(system_language(), drop_ins.languages());
}

std::string Options::text(const Message& message) const {
    return translate(message, output_language());
}

std::optional<Path> Options::recording_path() const {
    if (!record) {
        return std::nullopt;
    }
    check_recording_path(to_path(*record));
    return to_path(*record);
}

Folders Options::folders() const {
    Folders all = standard_folders();
    for (const std::string& folder : track_folders) {
        if (!is_folder(all.extra_tracks.emplace_back(to_path(folder)))) {
            throw Failure{"cli.no_such_folder", folder};
        }
    }
    return all;
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Failure{"cli.cannot_print"};
    }
}

void print_stderr(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void write_output(const Options& options, std::string_view bytes) {
    if (options.output == "-") {
        print(bytes);
        return;
    }
    const Path path = to_path(options.output);
    std::error_code error;
    if (!options.force && std::filesystem::is_regular_file(path, error)) {
        throw Failure{"cli.exists", shown(path)};
    }
    write_file(path, bytes);
}

Path map_path(const std::string& word, TrackLibrary& library, std::optional<Game> game) {
    Path path = to_path(word);
    if (std::error_code error;
        std::filesystem::exists(std::filesystem::symlink_status(path, error)) &&
        !std::filesystem::is_directory(path, error)) {
        return path;
    }
    library.refresh();
    const SharedEntry entry = library.named(word, game);
    return entry ? entry->path() : path;
}

Context context_of(const Options& options) {
    const Folders folders = options.folders();
    return {.store = Store{folders},
            .tracks = TrackLibrary{folders},
            .drop_ins = options.drop_ins,
            .settings = {.language = options.output_language()},
            .random = Random{std::random_device{}()},
            .today = local_date,
            .decode_picture = decode_picture,
            .zip_codec = libzip_codec()};
}

Match match_of(const Options& options, Player usual, Context& context) {
    Match match;
    RaceSetup& setup = match.setup;
    setup.game = from_name<Game>(options.game).value();
    setup.mode = options.mode.value_or(setup.mode);
    setup.rules = options.rules.value_or(setup.rules);
    setup.adopt(options.house);
    setup.speed = options.speed.value_or(setup.speed);
    setup.seed = options.seed.value_or(context.fresh_seed());
    PerSeat<Player> players;
    for (const Seat seat : all_seats) {
        const bool in_race = contains(duel_seats, seat) || options.players[Seat::fourth];
        players[seat] = options.players[seat].value_or(in_race ? usual : Player::nobody);
    }
    match.line_up(players);
    match.record_to = options.recording_path();

    const bool needs_file = !has_default_map(setup.game);
    if (needs_file) {
        context.tracks.refresh();
    }
    if (options.track) {
        match.map = named_map(*options.track, setup.game, context.tracks);
    } else if (const SharedEntry first = needs_file ? context.tracks.first_circuit() : nullptr) {
        match.map = {MapChoice::Kind::file, first->path()};
    }
    const ChosenMap map = look_up(match.map, setup.game, setup.rules, context);
    if (const Problem* error = first_error(map.problems)) {
        throw Failure{"place.file", shown(match.map.file), error->in_full()};
    }
    setup.track = map.track;
    setup.goal = options.goal.value_or(usual_goal(setup.kind(), map.draft.value()));
    return match;
}

} // namespace rally86
