#include "flame/xml/document.h"

#include "input/libxml.h"

#include <libxml/parser.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
    Report *report;
    int first_line;
} Listener;

static void on_error(void *context, ParserError *error)
{
    const Listener *listener = ((xmlParserCtxt *)context)->_private;
    int line = listener->first_line + error->line - 1;
    if (error->code == XML_ERR_NO_MEMORY)
        report_out_of_memory(listener->report);
    else if (error->code == XML_ERR_ATTRIBUTE_REDEFINED)
        report_warning(listener->report, line, "%s is given twice: the first counts",
                       error->str1 ? error->str1 : "an attribute");
    else if (error->level == XML_ERR_FATAL && error->message)
        report_error(listener->report, line, "malformed XML: %.*s",
                     (int)strcspn(error->message, "\n"), error->message);
}

/* Gives what libxml2 could recover, also after an error. Having a handler keeps it quiet: from 2.13
 * on, XML_PARSE_NOERROR would silence the handler too. */
static xmlDoc *parse(const char *xml, size_t size, int line, Report *report)
{
    libxml_prepare();
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser) {
        report_out_of_memory(report);
        return NULL;
    }
    Listener listener = {report, line};
    parser->_private = &listener;
    parser->sax->serror = on_error;
    xmlDoc *document = xmlCtxtReadMemory(parser, xml, (int)size, NULL, NULL,
                                         XML_PARSE_NONET | XML_PARSE_RECOVER | XML_PARSE_HUGE |
                                             XML_PARSE_COMPACT | XML_PARSE_BIG_LINES);
    xmlFreeParserCtxt(parser);
    return document;
}

xmlDoc *document_parse(const char *xml, size_t size, int line, Report *report)
{
    xmlDoc *document = parse(xml, size, line, report);
    if (!xmlDocGetRootElement(document))
        report_error(report, line, "malformed XML");
    if (!report->failed)
        return document;
    xmlFreeDoc(document);
    return NULL;
}
