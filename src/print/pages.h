/* Each kind of page, laid out. */
#pragma once

#include "print/booklet.h"

DsBooklet *ds_lay_out_sheet(PangoContext *context, DsPaper paper, const DsSheet *sheet,
                            gboolean blank);
DsBooklet *ds_lay_out_party(PangoContext *context, DsPaper paper, const DsPrintJob *job);
DsBooklet *ds_lay_out_reference(PangoContext *context, DsPaper paper, const DsSheet *sheet);
DsBooklet *ds_lay_out_journal(PangoContext *context, DsPaper paper, const DsPrintJob *job);

/* Whom a job is about: the party's name, or the characters'. */
char *ds_print_job_name(const DsPrintJob *job);
