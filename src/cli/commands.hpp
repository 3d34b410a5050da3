#pragma once

#include "files/disk.hpp"
#include "games/racing/series/match.hpp"
#include "net/protocol/messages.hpp"
#include "platform/loop.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rally86 {

// Each command gives the exit status, or throws a `Failure`, which makes it 1.

enum class Exit : std::uint8_t { success = 0, failure = 1, usage_error = 2 };

/// The parsed command line. A command reads only the parts that it has flags for.
struct Options {
    DropIns drop_ins;
    std::optional<Language> language;

    WindowOptions window;
    std::optional<Theme> theme;
    bool fullscreen = false;
    bool mute = false;
    std::vector<std::string> track_folders;

    std::string game;
    std::optional<std::string> track;
    std::optional<RaceMode> mode;
    std::optional<Rules> rules;
    HouseRules house;
    std::optional<int> speed;
    std::optional<int> goal;
    std::optional<Seed> seed;
    PerSeat<std::optional<Player>> players;
    std::optional<std::string> replay_folder;
    std::optional<std::string> record;
    std::optional<std::string> load;
    int matches = 100;

    std::optional<Port> port;
    std::optional<Ipv4> listen;
    int guests = 0;
    Address host;
    bool watch = false;

    std::optional<Game> map_game;
    bool features = false;
    std::optional<int> difficulty;

    std::vector<std::string> files;
    std::string output;
    bool force = false;
    bool json = false;
    bool trace = false;

    /// The language of `--lang`, or else the system's.
    Language output_language() const;
    std::string text(const Message& message) const;
    std::string line(const Message& message) const { return text(message) + '\n'; }
    Path file() const { return to_path(files.front()); }
    /// The path of `--record`. Throws if a replay may not be written there.
    std::optional<Path> recording_path() const;
    /// The standard folders, and those of `--tracks`. Throws if one of them is not a folder.
    Folders folders() const;
};

/// Writes to standard output, and throws if that fails.
void print(std::string_view text);
void print_stderr(std::string_view text);

/// What a word of the command line names: a file if there is one, or else a map of the tracks
/// folders. A word that names neither is returned as a path.
Path map_path(const std::string& word, TrackLibrary& library, std::optional<Game> game = {});

/// The race that the flags describe. `usual` drives each car that has no flag of its own.
Match match_of(const Options& options, Player usual, Context& context);
/// A context with the default settings. Making it reads and writes nothing.
Context context_of(const Options& options);

/// Writes the file of `-o`. Throws if it exists, unless `--force` was given.
void write_output(const Options& options, std::string_view bytes);
/// Runs the game in a window, with whatever `begin` opens over the title screen.
Exit run_game(const Options& options, const std::function<void(Context&)>& begin);

Exit show_title(const Options& options);
/// Races a track or a pack, shows a replay, or opens in the editor what needs importing. It offers
/// to install a mod that the player does not have.
Exit open_any_file(const Options& options);
Exit play(const Options& options);
Exit host_game(const Options& options);
Exit join_game(const Options& options);
Exit replay(const Options& options);
Exit edit(const Options& options);
Exit simulate_races(const Options& options);
Exit check(const Options& options);
Exit preview(const Options& options);
Exit generate(const Options& options);
Exit import_track(const Options& options);
Exit share(const Options& options);
Exit install(const Options& options);

/// Fills `options` from the arguments, and runs the command that they name. It reports a usage
/// error itself, and lets the command's failures through.
Exit run_command_line(std::vector<std::string> arguments, Options& options);

} // namespace rally86
