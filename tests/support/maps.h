/* Xforms whose mathematics is known, as XML for parse_flame. */
#pragma once

#define LINEAR_WITH(coefs, more) "<xform weight='1' linear='1' coefs='" coefs "' " more "/>"
#define LINEAR(coefs) LINEAR_WITH(coefs, "")

/* Sierpinski's triangle, with its corners at (-1, 1), (1, 1) and (0, -1). */
#define GASKET_WITH(more)                     \
    LINEAR_WITH("0.5 0 0 0.5 -0.5 0.5", more) \
    LINEAR_WITH("0.5 0 0 0.5 0.5 0.5", more) LINEAR_WITH("0.5 0 0 0.5 0 -0.5", more)
#define GASKET GASKET_WITH("")

#define SMALL_VIEW "size='96 96' scale='40' quality='5' estimator_radius='0'"
