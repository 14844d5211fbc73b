/* The slurs that the default list refuses and no polite list holds. A language model wrote this list and it is
 * incomplete. Words whose main sense is innocent are not in it. */
#include <string.h>

#include "core/error.h"
#include "words/words.h"

/* In ROT13, so that nobody reads them by accident: `tr a-z n-za-m` turns them either way. */
static const char SLURS[] =
    /* Race and ethnicity */
    "nob nobf oynpxnzbbe oynpxnzbbef obpur obpurf obtgebggre obtgebggref obuhax obuhaxf obbat obbatf puvanzna "
    "puvanzra puvaxl pbyberqf pbybherqf pbbyvr pbbyvrf pbbyl pbba pbbaf qntb qntbrf qntbf qnexrl qnexrlf qnexvr "
    "qnexvrf qnexl tbyyvjbt tbyyvjbtt tbyyvjbtf tbbx tbbxf ternfronyy ternfronyyf tevatn tevatnf tevatb tevatbf tlc "
    "tlccrq tlccre tlccref tlccvat tlccb tlccbf tlcf tlcfgre tlcfgref unysoerrq unysoerrqf unbyr unbyrf ubaxrl "
    "ubaxrlf ubaxvr ubaxvrf ubaxl uhaxvrf vawha vawhaf wnc wncf wvtnobb wvtnobbf xnssve xnssvef xnsve xnsvef xnanxn "
    "xnanxnf xenhg xenhgf yhoen yhoenf zvpx zvpxf zhynggb zhynggbrf zhynggbf zhfgrr zhfgrrf arterff arterffrf arteb "
    "artebrf artebvq artebvqf avttn avttnf avttnm avttre avttreurnq avttreurnqf avttref bpgbebba bpgbebbaf bsnl "
    "bsnlf cnxv cnxvf cnyrsnpr cnyrsnprf crpxrejbbq crpxrejbbqf cvppnavaavrf cvppnavaal cvpxnavaavrf cvpxnavaal "
    "cvxrl cvxrlf cbynpx cbynpxf cbz cbzzvr cbzzvrf cbzzl cbzf dhnqebba dhnqebbaf enturnq enturnqf erqfxva erqfxvaf "
    "fnzob fnzobf fulybpx fulybpxf fcvp fcvpx fcvpxf fcvpf fcvx fcvxf fdhnj fdhnjf gbjryurnq gbjryurnqf jrgonpx "
    "jrgonpxf juvgrl juvgrlf juvgvrf jbt jbtf jbc jbcf "
    /* Religion */
    "tbl tblvz tblvfu tblf uror urorf wrjrq wrjvat xvxr xvxrf cncvfz cncvfg cncvfgvp cncvfgvpny cncvfgel cncvfgf "
    "cbcrel cbcvfu cbcvfuyl furravrf furral furtrgm fuvxfn fuvxfnf fuvxfr fuvxfrf lvq lvqf "
    /* Sexual orientation and gender identity */
    "ohyyqlxr ohyyqlxrf qlxr qlxrf qlxrl snt snttrq snttvat snttbg snttbgvat snttbgel snttbgf snttbgl snttl sntbg "
    "sntbgrq sntbgvat sntbgf sntf ubzb ubzbf ynqlobl ynqloblf yrfob yrfobf yrm yrmmvr yrmmvrf yrmml anapr anaprf "
    "anapvrf anapl cbbsgre cbbsgref cbbir cbbirf furznyr furznyrf fbqbzvgr fbqbzvgrf genaavr genaavrf genaal "
    /* Disability */
    "pergva pergvabvq pergvabhf pergvaf pevc pevcf tvzc tvzcrq tvzcvat tvzcf tvzcl zvqtrg zvqtrgf zbat zbatbyvfz "
    "zbatbybvq zbatbybvqf zbatf ergneq ergneqngr ergneqngrf ergneqrq ergneqf fcnfgvp fcnfgvpf fcnm fcnmm fcnmmrf "
    "gneq gneqf ";

ink_status ink_slurs_read(const ink_alphabet *alphabet, ink_word_pile *pile, ink_error *error)
{
    for (const char *at = SLURS; *at; at += strspn(at, " ")) {
        char word[INK_MAX_WORD + 1] = "";
        for (int i = 0; i < INK_MAX_WORD && *at && *at != ' '; i++)
            word[i] = (char)('a' + (*at++ - 'a' + 13) % 26);
        uint8_t tiles[INK_MAX_WORD];
        int length = ink_alphabet_spell(alphabet, word, tiles);
        if (length > 0)
            INK_TRY(ink_word_pile_add(pile, tiles, length, INK_TIER_RARE, error));
    }
    return INK_OK;
}
