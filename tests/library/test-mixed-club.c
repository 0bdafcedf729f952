/* Three members edit the units of one list apart. One has Livret 0.1, which merges only whole
 * Divisions. All must end in step, with every edit in the list. */

#include "tests/library/lv-test-library.h"

#include "core/library/lv-graph.h"
#include "core/library/lv-library-private.h"

#define N_MEMBERS 3
#define OLD 2 /* the member on 0.1 */

typedef struct
{
  GRand *rand;
  char *id;
  char *folders[N_MEMBERS];
  LvLibrary *libraries[OLD];
  GPtrArray *held;   /* the old member's revisions, each after its parents */
  LvRevision *shown; /* the one that they see */
  gboolean in_conflict;

  GHashTable *expected; /* the id of each unit that must be in the list, to its name */
  guint n_edits;
  guint n_old_conflicts;
} World;

/* The old member. It follows the rule of 0.1: the tips are merged by Division, and in a conflict it
 * keeps to its own side. */

static LvRevision *
load_held (const char *id, gpointer data, GError **error)
{
  const World *w = data;

  for (guint i = 0; i < w->held->len; i++)
    if (g_str_equal (((LvRevision *) w->held->pdata[i])->id, id))
      return lv_revision_ref (w->held->pdata[i]);

  return NULL;
}

/* Takes @revision. */
static void
hold (World *w, LvRevision *revision)
{
  g_autoptr (LvRevision) known = load_held (revision->id, w, NULL);

  if (known == NULL)
    g_ptr_array_add (w->held, lv_revision_ref (revision));
  deliver (revision, w->folders[OLD], "", -1);
  lv_revision_unref (revision);
}

static void
update_old_member (World *w)
{
  g_autoptr (LvGraph) graph = lv_graph_new (load_held, w);
  LvRevision *next = NULL;

  for (guint i = 0; i < w->held->len; i++)
    {
      const LvRevision *revision = w->held->pdata[i];

      g_assert_true (
          lv_graph_add (graph, revision->id, revision->parents, revision->author == NULL));
    }

  g_auto (GStrv) tips = lv_graph_dup_tips (graph);
  const LvMergeState *merged = lv_graph_merge (graph, (const char *const *) tips, NULL);

  w->in_conflict = lv_merge_state_has_conflict (merged);
  w->n_old_conflicts += w->in_conflict;
  if (tips[1] != NULL && !w->in_conflict)
    hold (w,
          lv_revision_ref (next = lv_merge_state_to_revision (merged, (const char *const *) tips)));
  for (guint i = 0; next == NULL && tips[i] != NULL; i++)
    if (tips[1] == NULL || lv_graph_follows (graph, tips[i], w->shown->id))
      next = load_held (tips[i], w, NULL);

  if (next != NULL)
    {
      g_clear_pointer (&w->shown, lv_revision_unref);
      w->shown = next;
    }
}

/* The club */

static GPtrArray *
dup_history (World *w, guint member)
{
  if (member == OLD)
    return g_ptr_array_ref (w->held);

  GPtrArray *latest_first = lv_library_list_history (w->libraries[member], w->id, NULL);

  for (guint i = 0; i < latest_first->len; i++)
    g_ptr_array_insert (latest_first, (int) i,
                        g_ptr_array_steal_index (latest_first, latest_first->len - 1));
  return latest_first;
}

/* Each member has a folder of their own, so that news can reach them in any order. */
static void
carry (World *w, guint from, guint to)
{
  g_autoptr (GPtrArray) history = dup_history (w, from);

  for (guint i = 0; i < history->len && from != to; i++)
    if (to == OLD)
      hold (w, lv_revision_ref (history->pdata[i]));
    else
      deliver (history->pdata[i], w->folders[to], "", -1);

  if (to == OLD)
    update_old_member (w);
  else
    sync_all (w->libraries[to], w->folders[to]);
}

static LvRevision *
dup_shown (World *w, guint member)
{
  g_autoptr (LvItem) item = member != OLD ? dup_item (w->libraries[member], w->id) : NULL;

  g_assert_true (item == NULL || !item->in_conflict);
  return lv_revision_ref (item != NULL ? item->current : w->shown);
}

/* A member adds a unit, or renames or removes one that they added, so no two edits are at odds. */
static LvRoster *
make_edit (World *w, guint member, const LvRoster *roster)
{
  guint d = g_rand_int_range (w->rand, 0, 2);
  LvPlace place = { d, g_rand_int_range (w->rand, 0, (int) roster->divisions[d]->n_units) };
  LvUnit draft = *lv_roster_get_unit (roster, place);
  gboolean is_own = draft.name != NULL && draft.name[0] == '0' + (char) member;
  g_autofree char *name = g_strdup_printf ("%u: edit %u", member, ++w->n_edits);
  g_autofree char *id = lv_id_new ();

  if (is_own && g_rand_int_range (w->rand, 0, 3) == 0)
    {
      g_hash_table_remove (w->expected, draft.id);
      return lv_roster_remove_unit (roster, place);
    }

  draft.name = name;
  draft.id = is_own ? draft.id : id;
  g_hash_table_replace (w->expected, g_strdup (draft.id), g_strdup (name));

  g_autoptr (LvUnit) unit = lv_unit_new (&draft);

  return (is_own ? lv_roster_replace_unit : lv_roster_insert_unit) (roster, place, unit);
}

static void
edit (World *w, guint member)
{
  g_autoptr (LvRevision) base = dup_shown (w, member);
  g_autoptr (LvRoster) roster = make_edit (w, member, base->roster);
  LvRevision draft = { .item = w->id,
                       .parents = (const char *[]){ base->id, NULL },
                       .author = "Olga",
                       .time = 1,
                       .owner = base->owner,
                       .roster = roster };

  if (member != OLD)
    {
      lv_revision_unref (
          lv_library_save (w->libraries[member], base, roster, LV_SEALING_SEALED, NULL));
      return;
    }

  lv_revision_unref (w->shown);
  w->shown = lv_revision_new (&draft, NULL);
  hold (w, lv_revision_ref (w->shown));
  update_old_member (w);
}

static void
assert_in_step (World *w)
{
  guint n_held = 0;

  for (guint i = 0; i < 4 * N_MEMBERS; i++)
    {
      n_held = i == 3 * N_MEMBERS ? w->held->len : n_held;
      carry (w, i % N_MEMBERS, (i + 1) % N_MEMBERS);
    }
  g_assert_cmpuint (w->held->len, ==, n_held); /* merges do not breed */
  g_assert_false (w->in_conflict);

  for (guint member = 0; member < OLD; member++)
    {
      g_autoptr (LvRevision) shown = dup_shown (w, member);

      g_assert_cmpstr (shown->id, ==, w->shown->id);
    }

  GHashTableIter iter;
  gpointer id, name;
  LvPlace place;

  g_assert_cmpuint (lv_roster_count_units (w->shown->roster), ==,
                    8 + g_hash_table_size (w->expected));
  g_hash_table_iter_init (&iter, w->expected);
  while (g_hash_table_iter_next (&iter, &id, &name))
    {
      g_assert_true (lv_roster_find_unit (w->shown->roster, id, &place));
      g_assert_cmpstr (lv_roster_get_unit (w->shown->roster, place)->name, ==, name);
    }
}

static guint
run_trial (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_revision_unref);
  g_autoptr (GHashTable) expected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (LvLibrary) ann = new_member ("Ann");
  g_autoptr (LvLibrary) bob = new_member ("Bob");
  World w = { rand, .libraries = { ann, bob }, .held = held, .expected = expected };

  g_test_message ("Seed %u", seed);
  g_random_set_seed (seed);
  lv_library_set_clock (ann, 1);
  lv_library_set_clock (bob, 1);
  w.id = add_corps (ann, "VII Corps");
  for (guint m = 0; m < N_MEMBERS; m++)
    w.folders[m] = lv_test_make_folder ();
  carry (&w, 0, 1);
  carry (&w, 0, OLD);

  for (guint step = 0; step < 36; step++)
    {
      guint member = g_rand_int_range (rand, 0, N_MEMBERS);

      if (g_rand_boolean (rand))
        edit (&w, member);
      else
        carry (&w, (member + g_rand_int_range (rand, 1, N_MEMBERS)) % N_MEMBERS, member);
    }
  assert_in_step (&w);

  for (guint m = 0; m < N_MEMBERS; m++)
    g_free (w.folders[m]);
  lv_revision_unref (w.shown);
  g_free (w.id);
  return w.n_old_conflicts;
}

static void
test_trials (void)
{
  guint n_old_conflicts = 0;

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 100 : 4); seed++)
    n_old_conflicts += run_trial (seed);

  /* Otherwise the trials would have needed nothing that 0.1 cannot do. */
  g_assert_cmpuint (n_old_conflicts, >, 0);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/mixed-club/trials", test_trials);
  return g_test_run ();
}
