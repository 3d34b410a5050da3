#include "app/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/flag_checks.hpp"
#include "cli/flag_kinds.hpp"
#include "cli/house_flags.hpp"
#include "core/release.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <span>

namespace rally86 {

namespace {

/// Describes the command line to CLI11, in the language of `options`, and fills `options` from it.
class Grammar : private FlagKinds {
public:
    explicit Grammar(Options& options)
        : FlagKinds(options), options_(options), root_(help_text("about"), "rally86") {
        root_.require_subcommand(0, 1);
        root_.allow_windows_style_options(false); // On Windows too, `/tracks/a.json` is a path.
        translate_headings();
        root_.set_version_flag("--version", "rally86 " + release_number(), help_text("version"));
        root_.set_help_flag("-h,--help", help_text("help"));
        root_.footer(help_text("footer"));
        add_language(root_);
        add_window_flags(root_);
        add_file_to_open();
        add_play();
        add_host();
        add_join();
        add_replay();
        add_simulate();
        add_track_commands();
        add_mod_commands();
    }

    Exit run(std::vector<std::string> arguments) {
        try {
            root_.parse(arguments);
            check_flags_together(root_, options_);
        } catch (const CLI::ParseError& error) {
            return root_.exit(error) == 0 ? Exit::success : Exit::usage_error;
        }
        return command_(options_);
    }

private:
    /// The commands inherit these, so they come first.
    void translate_headings() {
        for (const std::string label :
             {"Usage", "Positionals", "OPTIONS", "SUBCOMMAND", "REQUIRED"}) {
            root_.get_formatter()->label(label, help_text("label." + label));
        }
        // Newer versions of CLI11 ask for it in capitals.
        root_.get_formatter()->label("POSITIONALS", help_text("label.Positionals"));
        root_.option_defaults()->group(help_text("options"));
        root_.group(help_text("commands"));
        root_.failure_message(
            [hint = help_text("see_help")](const CLI::App*, const CLI::Error& error) {
                return fmt::format("rally86: {}\n{}\n", harmless(error.what()), hint);
            });
    }

    CLI::App& add_command(const std::string& name, Exit (*command)(const Options&)) {
        CLI::App& parser = *root_.add_subcommand(name, help_text(name));
        parser.get_help_ptr()->group(help_text("options"));
        parser.callback([this, command] { command_ = command; });
        add_language(parser);
        return parser;
    }

    void add_language(CLI::App& parser) {
        add_drop_in(parser, "--lang", options_.language, options_.drop_ins.language_codes(),
                    &DropIns::language_named);
    }

    void add_seed(CLI::App& parser) {
        add_number(parser, "--seed", options_.seed, Seed{0}, std::numeric_limits<Seed>::max());
    }

    void add_folders(CLI::App& parser) {
        const auto add = [this](const std::vector<std::string>& more) {
            options_.track_folders.insert(options_.track_folders.end(), more.begin(), more.end());
        };
        parser.add_option_function<std::vector<std::string>>("--tracks", add, help_text("tracks"))
            ->type_name("DIR")
            ->allow_extra_args(false);
    }

    void add_appearance_flags(CLI::App& parser) {
        add_drop_in(parser, "--theme", options_.theme, options_.drop_ins.theme_names(),
                    &DropIns::theme_named);
        add_number(parser, "--scale", options_.window.scale, 1, 16);
    }

    void add_window_flags(CLI::App& parser) {
        add_appearance_flags(parser);
        parser.add_flag_callback(
            "--fullscreen", [this] { options_.fullscreen = true; }, help_text("fullscreen"));
        parser.add_flag_callback("--mute", [this] { options_.mute = true; }, help_text("mute"));
        add_number(parser, "--max-fps", options_.window.frame_limit, 10, 1000);
        add_folders(parser);
    }

    /// The computer's levels are added to `choices`.
    void add_players(CLI::App& parser, std::vector<std::string> choices,
                     std::span<const Seat> seats = all_seats) {
        choices.insert(choices.end(), {"easy", "normal", "hard"});
        for (const Level level : all_of<Level>()) {
            choices.emplace_back(name_of(level));
        }
        for (const Seat seat : seats) {
            const std::string flag = fmt::format("--p{}", static_cast<int>(seat) + 1);
            const auto read = [this, seat](const std::string& name) {
                options_.players[seat] = player_named(name);
            };
            limit_to(add_option(parser, flag, read), choices);
        }
    }

    void add_race_flags(CLI::App& parser, const std::vector<std::string>& games) {
        limit_to(parser.add_option("GAME", options_.game, help_text("game"))->required(), games);
        add_text(parser, "--track", options_.track, "NAME|FILE");
        add_keyword(parser, "--mode", options_.mode);
        add_keyword(parser, "--rules", options_.rules);
        add_house_flags(*this, parser, options_.house);
        add_number(parser, "--speed", options_.speed, speeds.least, speeds.most);
        add_number(parser, "--goal", options_.goal, goals.least, goals.most);
        add_seed(parser);
    }

    CLI::Option* add_file(CLI::App& parser) {
        return parser.add_option("FILE", options_.files, help_text("file"))
            ->type_name("")
            ->expected(1)
            ->allow_extra_args(false);
    }

    void add_output(CLI::App& parser) {
        add_text(parser, "-o,--output", options_.output, "FILE")->required();
        parser.add_flag("--force", options_.force, help_text("force"));
    }

    void add_file_to_open() {
        const auto take = [this](const std::string& word) {
            if (std::error_code error; !std::filesystem::is_regular_file(to_path(word), error) &&
                                       !is_folder(to_path(word))) {
                throw CLI::ValidationError(options_.text(
                    Message{"cli.no_such_command", shorten(word, 2 * longest_value)}));
            }
            options_.files = {word};
            command_ = open_any_file;
        };
        root_.add_option_function<std::string>("FILE", take, help_text("file_to_open"))
            ->type_name("");
    }

    void add_play() {
        CLI::App& parser = add_command("play", play);
        std::vector<std::string> games{"rally", "track"};
        for (const CatalogEntry& entry : catalog()) {
            if (entry.is_small_game()) {
                games.emplace_back(entry.name);
            }
        }
        add_race_flags(parser, games);
        add_players(parser, {"human", "match"});
        add_text(parser, "--record", options_.record, "FILE");
        add_text(parser, "--load", options_.load, "GAME.SAV");
        add_window_flags(parser);
    }

    void add_host() {
        CLI::App& parser = add_command("host", host_game);
        add_race_flags(parser, {"rally", "track"});
        add_players(parser, {"human", "match"});
        add_text(parser, "--record", options_.record, "FILE");
        add_number(parser, "--port", options_.port, ports.least, ports.most);
        const auto read_ip = [this](const std::string& text) {
            options_.listen = parse_ipv4(text);
            if (!options_.listen) {
                throw Failure{bad_value(text, Message{"wanted.ipv4"})};
            }
        };
        add_option(parser, "--listen", read_ip)->type_name("ADDRESS");
        add_number(parser, "--guests", options_.guests, 1, most_driving_guests);
        add_window_flags(parser);
    }

    void add_join() {
        CLI::App& parser = add_command("join", join_game);
        const auto read = [this](const std::string& text) { options_.host = parse_address(text); };
        add_option(parser, "HOST", read, help_text("address"))->required()->type_name("");
        add_players(parser, {"human", "match"}, std::span{all_seats}.first(most_people_at_a_guest));
        CLI::Option* watch = parser.add_flag("--watch", options_.watch, help_text("watch"));
        for (const char* flag : {"--p1", "--p2", "--p3"}) {
            parser.get_option(flag)->description(help_text("here"))->excludes(watch);
        }
        add_text(parser, "--record", options_.record, "FILE");
        add_window_flags(parser);
    }

    void add_replay() {
        CLI::App& parser = add_command("replay", replay);
        add_file(parser)->required();
        parser.add_flag("--trace", options_.trace, help_text("trace"));
        add_window_flags(parser);
    }

    void add_simulate() {
        CLI::App& parser = add_command("simulate", simulate_races);
        add_race_flags(parser, {"rally", "track"});
        add_players(parser, {});
        add_text(parser, "--replays", options_.replay_folder, "DIR");
        add_number(parser, "--matches", options_.matches, 1, 100'000'000);
        parser.add_flag("--json", options_.json, help_text("json"));
        add_folders(parser);
    }

    void add_track_commands() {
        CLI::App& checker = add_command("check", check);
        checker.add_option("FILES", options_.files, help_text("files"))->required()->type_name("");
        checker.add_flag("--json", options_.json, help_text("json"));
        add_folders(checker);

        CLI::App& editor = add_command("edit", edit);
        add_file(editor);
        add_window_flags(editor);

        CLI::App& previewer = add_command("preview", preview);
        add_file(previewer)->required();
        add_output(previewer);
        add_appearance_flags(previewer);
        add_folders(previewer);

        CLI::App& generator = add_command("generate", generate);
        add_seed(generator);
        add_keyword(generator, "--game", options_.map_game);
        generator.get_option("--game")->description(help_text("map_game"));
        generator.add_flag("--features", options_.features, help_text("features"));
        add_number(generator, "--difficulty", options_.difficulty, difficulties.least,
                   difficulties.most);
        add_output(generator);

        CLI::App& importer = add_command("import", import_track);
        add_file(importer)->required();
        add_output(importer);
    }

    void add_mod_commands() {
        CLI::App& sharer = add_command("share", share);
        add_file(sharer)->required()->description(help_text("file_to_share"));
        add_output(sharer);
        add_folders(sharer);

        CLI::App& installer = add_command("install", install);
        add_file(installer)->required()->description(help_text("file_to_install"));
        installer.add_flag("--force", options_.force, help_text("force_update"));
    }

    Options& options_;
    CLI::App root_;
    Exit (*command_)(const Options&) = show_title;
};

/// The language of `--lang`, which the help needs before the rest has been parsed.
std::string language_flag_in(std::vector<std::string> arguments) {
    std::string name;
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras()->add_option("--lang", name)->expected(0, 1)->take_last();
    parser.parse(arguments);
    return name;
}

} // namespace

Exit run_command_line(std::vector<std::string> arguments, Options& options) {
    std::ranges::reverse(arguments); // As CLI11 takes them.
    options.drop_ins.refresh(standard_folders());
    options.language = options.drop_ins.language_named(language_flag_in(arguments));
    return Grammar{options}.run(arguments);
}

} // namespace rally86
