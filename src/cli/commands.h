/* What each command does. main.c says what each takes. */
#pragma once

#include "cli/request.h"

gboolean ds_run_new(const DsRequest *request, GError **error);
gboolean ds_run_set(const DsRequest *request, GError **error);
gboolean ds_run_get(const DsRequest *request, GError **error);
gboolean ds_run_convert(const DsRequest *request, GError **error);
gboolean ds_run_portrait(const DsRequest *request, GError **error);
gboolean ds_run_import(const DsRequest *request, GError **error);
gboolean ds_run_do(const DsRequest *request, GError **error);
gboolean ds_run_roll(const DsRequest *request, GError **error);
gboolean ds_run_odds(const DsRequest *request, GError **error);
gboolean ds_run_forecast(const DsRequest *request, GError **error);
gboolean ds_run_show(const DsRequest *request, GError **error);
gboolean ds_run_party(const DsRequest *request, GError **error);
gboolean ds_run_journal(const DsRequest *request, GError **error);
gboolean ds_run_pdf(const DsRequest *request, GError **error);
gboolean ds_run_versions(const DsRequest *request, GError **error);
gboolean ds_run_restore(const DsRequest *request, GError **error);
gboolean ds_run_systems(const DsRequest *request, GError **error);
gboolean ds_run_actions(const DsRequest *request, GError **error);
gboolean ds_run_facts(const DsRequest *request, GError **error);
