/* The files of assets/, as embed_assets.cmake compiles them. */
#ifndef INK_CORE_ASSETS_H
#define INK_CORE_ASSETS_H

typedef struct {
    const char *kind; /* "rules" or "board" */
    const char *name;
    const char *text;
} ink_asset;

/* Ends with a zeroed entry. */
extern const ink_asset ink_assets[];

extern const char ink_asset_rules_meld[];

#endif
