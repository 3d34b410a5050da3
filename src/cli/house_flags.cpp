#include "cli/house_flags.hpp"

namespace rally86 {

void add_house_flags(FlagKinds& kinds, CLI::App& parser, HouseRules& house) {
    kinds.add_number(parser, "--stall", house.stall, house_stalls.least, house_stalls.most);
    parser.add_flag_callback(
        "--no-boost", [&house] { house.boost = false; }, kinds.help_text("no-boost"));
    const auto read_items = [&house](const std::string& text) {
        const std::optional<ItemSet> items = items_named(text);
        if (!items) {
            throw Failure{bad_value(text, Message{"wanted.items_flag"})};
        }
        house.items = *items;
    };
    kinds.add_option(parser, "--items", read_items)->type_name("LIST");
}

void check_house_flags(const CLI::App& parser, const Options& options) {
    const auto refuse_if = [&](bool is_wrong, const std::string& flag, std::string_view reason) {
        const CLI::Option* option = parser.get_option_no_throw(flag);
        if (is_wrong && option != nullptr && option->count() > 0) {
            throw CLI::ValidationError(flag, options.text(Message{reason}));
        }
    };
    const Ruleset& ruleset = ruleset_of(options.rules.value_or(Rules::modern));
    for (const std::string flag : {"--stall", "--no-boost", "--items"}) {
        refuse_if(!ruleset.house_rules, flag, "problem.classic_house");
    }
    refuse_if(!ruleset.has_items(), "--items", "cli.items_need_party");
    refuse_if(options.house.leaves_crates_empty(), "--items", "cli.empty_crates");
}

} // namespace rally86
