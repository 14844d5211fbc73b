/* The slurs that a language's list refuses and no polite list holds. A language model wrote them down, and they are
 * incomplete. Words whose main sense is innocent are not among them. */
#include <string.h>

#include "core/error.h"
#include "words/languages.h"

/* In ROT13, so that nobody reads them by accident: `tr a-z n-za-m` turns them either way. */
const char INK_ENGLISH_SLURS[] =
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

const char INK_FRENCH_SLURS[] =
    "onzobhyn onzobhynf ovpbg ovpbgf obpur obpurf obhtabhy obhtabhyr obhtabhyrf obhtabhyf puvargbdhr puvargbdhrf "
    "puyrhu puyrhuf pebhvyyr pebhvyyrf svbggr svbggrf tbtby tbtbyf tbhvar tbhvarf ybcrggr ybcrggrf zrgrdhr zrgrdhrf "
    "zbevpnhq zbevpnhqr zbevpnhqrf zbevpnhqf arter arterf arterffr arterffrf artevyyba artevyybaar artevyybaarf "
    "artevyybaf arteb artebvqr artebvqrf artebf avnxbhr avnxbhrf crqr crqrf evgny evgnyf ebznavpury ebznavpuryyr "
    "ebznavpuryyrf ebznavpuryf fpuyrh fpuyrhf gnagbhfr gnagbhfrf gnagbhmr gnagbhmrf gneybhmr gneybhmrf geniryb "
    "genirybf lbhcva lbhcvar lbhcvarf lbhcvaf lbhger lbhgerf ";

const char INK_GERMAN_SLURS[] =
    "ubggragbggr ubggragbggra vgnxre vgnxrea vgnxref wncfr wncfra whqrafnh xnssre xnssrea xnssref xnanxr xnanxra "
    "zbatb zbatbybvq zbatbybvqr zbatbybvqrz zbatbybvqra zbatbybvqre zbatbybvqrf zbatbf zhynggr zhynggra zhynggva "
    "zhynggvaara artre artreva artrevaara artrea artref avttre avttrea avttref cbynpxr cbynpxra ebgunhg ebguähgr "
    "ebguähgra fnhwhqr fnhwhqra fpuyvgmnhtr fpuyvgmnhtra fpujhpugry fpujhpugrya fcnturggvserffre fcnfg fcnfgv "
    "fcnfgvf genafr genafra ghagr ghagra mvtrhare mvtrhareva mvtrharevaara mvtrharea mvtrharef ";

ink_status ink_slurs_read(const ink_language *language, const ink_alphabet *alphabet, ink_word_pile *pile,
                          ink_error *error)
{
    for (const char *at = language->slurs; *at; at += strspn(at, " ")) {
        char word[INK_MAX_WORD + 1] = "";
        for (int i = 0; i < INK_MAX_WORD && *at && *at != ' '; i++, at++)
            word[i] = (char)(*at >= 'a' && *at <= 'z' ? 'a' + (*at - 'a' + 13) % 26 : *at);
        uint8_t tiles[INK_MAX_WORD];
        int length = ink_alphabet_spell(alphabet, word, tiles);
        if (length > 0)
            INK_TRY(ink_word_pile_add(pile, tiles, length, INK_TIER_RARE, error));
    }
    return INK_OK;
}
