/* inksim rules */
#include "command.h"

static cJSON *rules_json(const ink_rules *rules)
{
    cJSON *all = cJSON_CreateObject();
    const ink_rule *rule;
    for (size_t i = 0; (rule = ink_rules_at(rules, i)); i++)
        cJSON_AddItemToObject(all, rule->key,
                              rule->type == INK_RULE_NUMBER ? cli_json_integer(rule->number)
                              : rule->type == INK_RULE_FLAG ? cJSON_CreateBool(rule->number != 0)
                                                            : cJSON_CreateString(rule->value));
    return all;
}

int cli_rules(int argc, char **argv)
{
    static const struct argp USAGE = {.doc = "Print the rules in force, as a rules file with each key's range."};
    cli_arguments arguments = {0};
    cli_parse(&USAGE, NULL, argc, argv, &arguments);
    ink_rules *rules;
    ink_error error;
    ink_status status = ink_rules_create(&arguments.common.rules, &rules, &error);
    if (status == INK_OK && arguments.json)
        status = cli_print_json(rules_json(rules), true, &error);
    else if (status == INK_OK)
        ink_rules_write(rules, stdout);
    ink_rules_destroy(rules);
    return cli_exit_status(status, &error);
}
