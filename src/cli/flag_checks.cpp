#include "cli/flag_checks.hpp"

#include "app/catalog.hpp"
#include "cli/house_flags.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// A file to open takes the place of a command, so both cannot be given.
void check_file_to_open(const CLI::App& root) {
    if (root.count("FILE") > 0 && !root.get_subcommands().empty()) {
        throw CLI::ExtrasError(root.get_option("FILE")->results());
    }
}

/// A flag that the chosen game has no use for is a usage error, and is not silently ignored.
void check_game_flags(const CLI::App& root, const Options& options) {
    const CLI::App& parser = *root.get_subcommand("play");
    if (!parser.parsed()) {
        return;
    }
    const bool race = from_name<Game>(options.game).has_value();
    for (const std::string flag :
         {"--track", "--mode", "--rules", "--stall", "--no-boost", "--items", "--speed", "--goal",
          "--seed", "--p1", "--p2", "--p3", "--p4", "--record", "--load"}) {
        if (parser.count(flag) > 0 &&
            !(race ? flag != "--load" : contains(catalog_entry(options.game)->flags, flag))) {
            throw CLI::ValidationError(flag,
                                       options.text(Message{"cli.not_for_game", options.game}));
        }
    }
}

void check_mode_flag(const Options& options) {
    const std::optional<Game> game = from_name<Game>(options.game);
    if (!game || !options.mode) {
        return;
    }
    if (const std::optional<Message> error =
            unsuitable_mode({*game, *options.mode}, options.rules.value_or(Rules::modern))) {
        throw CLI::ValidationError("--mode", options.text(*error));
    }
}

void check_car_count(const Options& options) {
    const Rules rules = options.rules.value_or(Rules::modern);
    for (const Seat seat : all_seats) {
        const int number = static_cast<int>(seat) + 1;
        if (options.players[seat] && number > ruleset_of(rules).most_cars) {
            throw CLI::ValidationError(fmt::format("--p{}", number),
                                       options.text(Message{"cli.two_cars_only", name_of(rules)}));
        }
    }
}

void check_guest_count(const Options& options) {
    const int cars = ruleset_of(options.rules.value_or(Rules::modern)).most_cars;
    const auto is_taken = [&options](Seat seat) {
        return seat == Seat::first || options.players[seat];
    };
    const auto seats = cars - std::ranges::count_if(all_seats, is_taken);
    if (options.guests > seats) {
        throw CLI::ValidationError("--guests", options.text(Message{"cli.too_many_guests", seats}));
    }
}

} // namespace

void check_flags_together(const CLI::App& root, const Options& options) {
    check_file_to_open(root);
    check_game_flags(root, options);
    check_mode_flag(options);
    for (const CLI::App* command : root.get_subcommands()) {
        check_house_flags(*command, options);
    }
    check_car_count(options);
    check_guest_count(options);
}

} // namespace rally86
